"""The files that the arbiter asks for: a sheet, the results, or the save under another name."""

from os.path import exists, expanduser

from chevalet import records
from chevalet.cli import language
from chevalet.cli.arbitrate import reports
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.console import tell, write_output
from chevalet.cli.language import _
from chevalet.cli.outputs import check_output, output_format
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
    evening.file.write_as(evening.tournament, name)


def _write(evening: Evening, subject: DuplicateGame | Tournament, name: str) -> None:
    path = expanduser(name.strip('"'))
    check_output(path, evening.file.path, evening.args.lexicon)
    if not (format := output_format(path, RESULT_FORMATS)):
        path, format = f"{path}.html", "html"
    is_replaced = exists(path)
    write_output(records.write(subject, format=format, lang=language.current()), path)
    if is_replaced:
        tell(_("Written in {path}, in place of what it held.", path=path))
    else:
        tell(_("Written in {path}.", path=path))
