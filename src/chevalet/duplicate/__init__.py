"""Duplicate: everyone has the same draw and board, and scores their own solution."""

import lazy_loader

# The stub beside this file lists the names. Each loads on first use, which saves time and memory.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
