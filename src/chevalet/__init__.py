"""Scrabble for Python, French first."""
