"""The files that the arbiter asks for: a sheet, the results, or the save under another name."""

from pathlib import Path

from chevalet import records
from chevalet.cli import language
from chevalet.cli.arbitrate import reports
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.exports import typed_path
from chevalet.cli.outputs import Outputs, output_format
from chevalet.duplicate import DuplicateGame, Tournament
from chevalet.records.writing import RESULT_FORMATS


def sheet(evening: Evening, name: str) -> None:
    if name:
        _write(evening, evening.game, name)
    else:
        print(records.write(evening.game), end="")


def write_results(evening: Evening, name: str) -> None:
    _write(evening, evening.tournament, name or str(evening.file.path.with_suffix(".html")))
    reports.unplaced(evening)


def save_as(evening: Evening, name: str) -> None:
    evening.file.write_as(evening.history.to_json(), typed_path(name) if name else None)


def _write(evening: Evening, subject: DuplicateGame | Tournament, name: str) -> None:
    path = typed_path(name)
    Outputs(evening.file.path, evening.args.lexicon).claim(path)
    if not (format := output_format(path, RESULT_FORMATS)):
        path, format = Path(f"{path}.html"), "html"
    text = records.write(subject, format=format, lang=language.current())
    evening.exports.write(text, path, evening.file.path)
