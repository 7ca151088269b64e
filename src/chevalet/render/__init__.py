"""Showing a game: as SVG, in colour for a terminal, or as JSON values for a front end."""

from chevalet.render.description_types import Description, ErrorDescription, PreviewDescription
from chevalet.render.descriptions import describe
from chevalet.render.pictures import ansi, svg

__all__ = ["Description", "ErrorDescription", "PreviewDescription", "ansi", "describe", "svg"]
