"""Searches that look ahead: simulation and endgames. They run compiled, without the GIL."""
