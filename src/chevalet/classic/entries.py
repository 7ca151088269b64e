"""Moved to `turns.entries`."""

from chevalet.turns.entries import entries

__all__ = ["entries"]
