"""The files that are asked for at a prompt, where a slip of the hand must destroy nothing."""

from collections.abc import Callable
from os.path import expanduser
from pathlib import Path

from chevalet._base.text import printable
from chevalet.cli.console import tell
from chevalet.cli.language import _
from chevalet.cli.outputs import Name, Outputs, write_output
from chevalet.cli.save_file import is_used

_YES, _NO = ("y", "yes", "o", "oui"), ("", "n", "no", "non")


class Exports:
    """Writes files for a prompt, and reads its lines, since it may have a question to ask."""

    def __init__(self, read: Callable[[str], str], *inputs: Name | None) -> None:
        self._read, self._inputs = read, inputs
        self._written: dict[Path, bytes] = {}
        self._typed_ahead = ""

    def next_line(self, prompt: str) -> str:
        line, self._typed_ahead = self._typed_ahead, ""
        return line or self._read(prompt).strip()

    def write(self, text: str, path: Path, save: Path) -> None:
        """Write a file. One that holds anything but what was last written there needs a yes."""
        Outputs(save, *self._inputs).claim(path)
        is_foreign = is_used(path) and path.read_bytes() != self._written.get(path.resolve())
        if is_foreign and not self._agrees(path):
            tell(_("{path} is left as it was.", path=path))
            return
        write_output(text, path)
        self._written[path.resolve()] = text.encode(errors="backslashreplace")
        tell(_("Written in {path}.", path=path))

    def _agrees(self, path: Path) -> bool:
        question = _("{path} already exists. Replace it? (y/n) ", path=path)
        answer = self._read(printable(question)).strip()
        if answer.lower() not in _YES + _NO:
            # Whoever did not see the question has typed their next entry.
            self._typed_ahead = answer
        return answer.lower() in _YES


def typed_path(name: str) -> Path:
    return Path(expanduser(name.strip('"')))
