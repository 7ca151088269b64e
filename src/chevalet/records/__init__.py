"""Game records: reading, checking, stepping through and writing GCG, CGP and Duplicate sheets."""

import lazy_loader

# The stub beside this file lists the names. Each loads on first use, which saves time and memory.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
