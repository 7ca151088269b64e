"""The checker of GCG records. `checker` drives the rest."""
