"""Step 1: the players, the tiles and the rules that a record is checked by.

They are the caller's, else those that the record states, else those that it seems to follow.
"""

from typing import NamedTuple

from chevalet._base.checks import check_number
from chevalet.classic.surface import BoardState, BoardSurface
from chevalet.core import Rules, ScrabbleError, TileSet, names
from chevalet.lexicon import Lexicon
from chevalet.records import extensions, faults
from chevalet.records.checking.conventions import rules_for
from chevalet.records.checking.equipment import Pragmas, find_equipment, pragma_value, suits
from chevalet.records.checking.lines import Outline
from chevalet.records.checking.plays import Lines
from chevalet.records.record import Record
from chevalet.records.report import Finding
from chevalet.turns.state import new_state, new_tally


class Setup(NamedTuple):
    """What a record is checked by.

    Attributes:
        state: The game before its first line.
        lines: The record's lines, each given to a seat.
        pragmas: The last pragma of each name.
        last_line: The line of the last entry.
        is_inferred: Whether the rules are only those that the record seems to follow.
        is_declared: Whether the record states its own.
        unknown_at: The line that names tiles, a board or a variant that the library lacks, if any.
    """

    state: BoardState
    lines: Lines
    pragmas: Pragmas
    last_line: int
    is_inferred: bool
    is_declared: bool
    unknown_at: int | None
    findings: tuple[Finding, ...]


def infer(
    record: Record,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
) -> Setup:
    outline, pragmas = Outline(record), {pragma.name: pragma for pragma in record.pragmas}
    findings = outline.findings
    if not (record.entries or any(f"player{n}" in pragmas for n in (1, 2))):
        findings.append(Finding(1, "syntax", faults.NOTHING_RECORDED()))
    declared, settings = None, frozenset[str]()
    if pragma := pragmas.get(extensions.RULES):
        try:
            declared, settings = extensions.read_rules(pragma.text)
        except ScrabbleError as error:
            findings.append(_bad_pragma(pragma.line, extensions.RULES, error))
    stated = rules or declared
    if tile_set is None and stated is not None and (rules or "tile_set" in settings):
        tile_set = stated.tile_set
    layout = stated.layout if stated is not None and (rules or "layout" in settings) else None
    layout, tile_set, is_known, remarks = find_equipment(
        outline, pragmas, stated, layout, tile_set, lexicon
    )
    findings += remarks
    if not is_known or pragma_value(pragmas, "game-type").lower().startswith("wordsmog"):
        lexicon = None
    if lexicon is not None:
        lexicon, remarks_on_words = _suited(lexicon, pragmas, tile_set)
        findings += remarks_on_words
    surface = BoardSurface.new(rules_for(outline, stated, layout, tile_set))
    seats = len(outline.names)
    state = None
    if outline.start is not None:
        try:
            check_number("len(players)", len(outline.start.players), seats, seats)
            state = outline.start.state(surface.rules, outline.start.players, lexicon)
        except ScrabbleError as error:
            findings.append(_bad_pragma(outline.start_line, extensions.EVENT, error))
    if state is None:
        state = new_state(surface, new_tally(surface, outline.names, outline.first), lexicon)
    unknown_at = None if is_known else remarks[-1].line
    return Setup(
        state,
        outline.lines,
        pragmas,
        outline.last_line,
        stated is None,
        declared is not None,
        unknown_at,
        tuple(findings),
    )


def _bad_pragma(line: int, name: str, error: ScrabbleError) -> Finding:
    return Finding(line, "syntax", faults.BAD_PRAGMA(name=name, detail=error))


def _suited(
    lexicon: Lexicon, pragmas: Pragmas, tile_set: TileSet
) -> tuple[Lexicon | None, list[Finding]]:
    """Return the caller's lexicon if it can judge the words, and any warning about it."""
    named = pragma_value(pragmas, "lexicon")
    line, language = pragmas["lexicon"].line if named else 1, names.language_of(tile_set, named)
    if not suits(lexicon, tile_set):
        problem = faults.LEXICON_UNSUITED(lexicon=lexicon.name, tiles=tile_set.name)
        return None, [Finding(line, "word", problem, "warning")]
    if language and lexicon._language not in (None, language):
        problem = faults.OTHER_LANGUAGE(language=language, lexicon=lexicon.name)
        return None, [Finding(line, "word", problem, "warning")]
    if named and named.casefold() != lexicon.name.casefold():
        problem = faults.OTHER_LEXICON(named=named, used=lexicon.name)
        return lexicon, [Finding(line, "word", problem, "warning")]
    return lexicon, []
