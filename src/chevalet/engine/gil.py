"""Releasing the GIL, which only a .pxd can say. Like `bits`, this module is never compiled."""

from chevalet.engine.task import Task


def run(task: Task) -> None:
    """Run a task, without the GIL if the caller is compiled."""
    task.run()


def check_signals() -> None:
    """Raise `KeyboardInterrupt` if Ctrl-C was pressed. The interpreter does so by itself."""
