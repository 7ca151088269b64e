"""Lets a value draw itself in a notebook."""


class Pictured:
    """A board, or anything that has one."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        # The one import that points up: it runs only when a notebook asks.
        from chevalet.render import svg

        return svg(self)
