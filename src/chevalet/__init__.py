"""Scrabble for Python, French first.

The public API is the `__all__` of this package and of `presets`, `records`, `duplicate`, `club`,
`cards`, `junior`, `bots` and `render`. Deeper paths are internal.
"""

import lazy_loader

__version__ = "0.3.0"

# The stub beside this file lists the names. Each loads on first use, which saves time and memory.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
