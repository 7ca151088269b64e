"""The base class of whatever can be drawn."""

from abc import ABC, abstractmethod

from chevalet.core.scene import Scene


class Pictured(ABC):
    """A board, or anything that has one. It draws itself in a notebook."""

    __slots__ = ()

    @abstractmethod
    def _scene(self) -> Scene:
        """Return what a picture of it shows, which is never a hidden rack."""

    def _repr_svg_(self) -> str:
        from chevalet.core.svg import draw_svg

        return draw_svg(self._scene())
