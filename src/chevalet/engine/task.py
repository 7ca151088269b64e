"""Work that touches no Python object, so that other threads can run meanwhile."""


class Task:
    """A search with its arguments. Start it with `gil.run`."""

    def run(self) -> None:
        raise NotImplementedError
