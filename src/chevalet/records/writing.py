"""Writing a game or a record in any format."""

from collections.abc import Iterator
from typing import Literal, get_args

from chevalet._base.checks import check_choice
from chevalet._base.squares import read_reference, write_reference
from chevalet._base.translation import Phrase, translated, with_names
from chevalet.classic.game import GameState, Scoresheet, View
from chevalet.classic.position import Position
from chevalet.core import Board, Lang, Notation, Rack, Rules, ScrabbleError, TileSet
from chevalet.duplicate import DuplicateGame, Formula, Tournament
from chevalet.duplicate.draws import Draw
from chevalet.records import faults
from chevalet.records.cgp import cgp_line, scoreless_turns, write_cgp
from chevalet.records.check.infer import pragma_value
from chevalet.records.check.report import CheckedRecord, Turn
from chevalet.records.duplicate.results import as_sheet, listing_of, sheet_headings, write_results
from chevalet.records.duplicate.sheet import Sheet
from chevalet.records.gcg import Record
from chevalet.records.gcg.writer import Classic, transcribe, write_gcg
from chevalet.records.listing import Listing, as_html
from chevalet.records.portable import as_portable
from chevalet.records.reading import check, read, readable
from chevalet.records.stepping import replay
from chevalet.turns import events
from chevalet.turns.game import PublicState

Format = Literal["gcg", "portable-gcg", "cgp", "text", "csv", "html"]

FORMATS: tuple[Format, ...] = get_args(Format)
RESULT_FORMATS: tuple[Format, ...] = ("text", "csv", "html")
_SHEET_FORMATS = (*RESULT_FORMATS, "cgp")

_LABELS = {
    "pass": Phrase("pass"),
    "unreadable": Phrase("unreadable"),
    "withdrawn": Phrase("challenged off"),
    "challenge": Phrase("wrong challenge"),
    "overtime": Phrase("overtime"),
    "forfeit": Phrase("forfeit"),
    "resignation": Phrase("resignation"),
    "loss": Phrase("game lost"),
    "left": Phrase("left the game"),
    "stop": Phrase("game stopped"),
    "ruling": Phrase("penalty"),
    "count": Phrase("final count"),
    "swap": Phrase("blank taken back"),
}


def write(
    game: Record | GameState | View | Scoresheet | Sheet | DuplicateGame | Tournament,
    *,
    format: Format | None = None,
    lang: Lang = "fr",
    notation: Notation = Notation.FRENCH,
    rules: Rules | Formula | None = None,
    tile_set: TileSet | None = None,
) -> str:
    """Return a record or a game as text. Save it as UTF-8.

    A `GameState` is written with every rack, a `View` with those of its seat, and a `Scoresheet`
    with only what the table saw.

    Args:
        game: What to write.
        format: For a classic game, `gcg`, the default, which `read` takes back exactly, or
            `portable-gcg`, which every other program takes. For any game, `cgp` is the last
            position, and `text`, `csv` and `html` list the moves. Duplicate's default is `text`.
            For a `Tournament`, `text` is the ranking, `csv` adds the points of each move, and
            `html` adds each game's sheet and each player's account.
        lang: The language of `html`, and of `text` but for a Duplicate sheet. CSV is in French.
        notation: How those two formats and `csv` name a classic game's squares.
        rules: What a record or a sheet is replayed by, as for `validate`.
        tile_set: Likewise.

    Raises:
        BadSettingError: It is the card game or Junior, or cannot be put in that format.
        BadFileError: It is a record that could not be read.
    """
    check_choice("lang", lang, get_args(Lang))
    check_choice("notation", notation, tuple(Notation))
    if isinstance(game, Tournament):
        check_choice("format", format or "text", RESULT_FORMATS)
        return write_results(game, format or "text", lang)
    if isinstance(game, Sheet | DuplicateGame):
        check_choice("format", format or "text", _SHEET_FORMATS)
        return _write_duplicate(game, format or "text", lang, rules, tile_set)
    check_choice("format", format or "gcg", FORMATS)
    is_game = isinstance(game, Classic)
    if isinstance(game, PublicState) and not is_game:
        raise faults.NO_RECORD_FORMAT()
    if format == "cgp" and isinstance(game, Classic):
        return write_cgp(game) + "\n"
    text = write_gcg(transcribe(game) if isinstance(game, Classic) else readable(game))
    if format in (None, "gcg"):
        return text
    # Read again unless it comes from a file, so that its lines have their numbers.
    record = game if isinstance(game, Record) and game.source else read(text)
    classic = None if isinstance(rules, Formula) else rules
    return _write_classic(record, is_game, format, lang, notation, classic, tile_set)


def _write_classic(
    record: Record | Sheet,
    is_game: bool,
    format: Format,
    lang: Lang,
    notation: Notation,
    rules: Rules | None,
    tile_set: TileSet | None,
) -> str:
    checked = check(record, rules, None, tile_set)
    assert isinstance(record, Record)
    pragmas = {pragma.name: pragma for pragma in record.pragmas}
    if format in ("cgp", "portable-gcg"):
        for finding in checked.report.findings:
            if finding.code in (faults.UNKNOWN_EQUIPMENT.code, faults.RECORD_UNKNOWN_TILES.code):
                raise faults.UNKNOWN_TO_CONVERT(format=format)
    if format == "cgp":
        position, state = replay(record, rules=rules, tile_set=tile_set)[-1].position, checked.state
        lexicon = pragma_value(pragmas, "lexicon")
        variant = "wordsmog" if "wordsmog" in pragma_value(pragmas, "game-type").lower() else ""
        line = cgp_line(position, state.tally.rules, scoreless_turns(state), lexicon, variant)
        return line + "\n"
    if format == "portable-gcg":
        # A scoresheet may hold an announced score that is wrong. The true one is written.
        for error in checked.report.errors:
            if not (is_game and error.category == "score"):
                raise faults.UNPORTABLE_ERROR(line=error.line, code=error.code)
        return write_gcg(as_portable(record, checked))
    title = pragma_value(pragmas, "title")
    listing = scorecard(checked, title, "fr" if format == "csv" else lang, notation)
    return _write_listing(listing, format, lang, notation)


def _write_duplicate(
    game: Sheet | DuplicateGame,
    format: Format,
    lang: Lang,
    rules: Rules | Formula | None,
    tile_set: TileSet | None,
) -> str:
    sheet = game if isinstance(game, Sheet) else as_sheet(game)
    listing = listing_of(sheet)
    if format in ("text", "csv"):
        return _write_listing(listing, format, lang, Notation.FRENCH)
    if isinstance(game, DuplicateGame):
        board, rack, lexicon = game.board, str(game.rack), game.lexicon.name
    else:
        board = sheet.replay(rules=rules, tile_set=tile_set)[-1].board
        rack, lexicon = _last_rack(sheet, board), ""
    if format == "html":
        page = listing._replace(headings=sheet_headings(listing, lang), board=board)
        return as_html([[page]], lang, Notation.FRENCH)
    total = sum(move.score or 0 for move in sheet.moves)
    return cgp_line(Position(board, [rack, ""], scores=[total, 0]), None, 0, lexicon) + "\n"


def _last_rack(sheet: Sheet, board: Board) -> str:
    try:
        return str(Draw.parse(sheet.last_draw, tile_set=board.tile_set).tiles)
    except ScrabbleError:
        return ""


def _write_listing(listing: Listing, format: Format, lang: Lang, notation: Notation) -> str:
    if format == "html":
        return as_html([[listing]], lang, notation)
    return listing.as_csv() if format == "csv" else listing.as_text()


def scorecard(checked: CheckedRecord, title: str, lang: Lang, notation: Notation) -> Listing:
    state = checked.state
    players = [with_names(name, lang) for name in state.players]
    scores = zip(players, state.tally.scores, strict=True)
    return Listing(
        title or " – ".join(players),
        translated(lang, "No.|Player|Rack|Move|Score|Total").split("|"),
        "><<<>>",
        list(_rows(checked, lang, notation)),
        state.surface.board,
        footer=", ".join(f"{player} {score}" for player, score in scores),
    )


def _rows(
    checked: CheckedRecord, lang: Lang, notation: Notation
) -> Iterator[tuple[str | int, ...]]:
    state = checked.state
    turns = {len(x.before.tally.history): (n, x) for n, x in enumerate(checked.turns, start=1)}
    totals = list(state.start[1].scores)
    for at, event in enumerate(state.tally.history):
        totals[event.seat] += event.points
        player = with_names(state.players[event.seat], lang)
        figures = event.points, totals[event.seat]
        if at in turns:
            number, turn = turns[at]
            rack = Rack(turn.rack, state.surface.tile_set.alphabet)
            yield number, player, str(rack), _move(turn, lang, notation), *figures
        elif label := _label(event):
            tiles = str(event.rack) if isinstance(event, events.Counted) else ""
            yield "", player, tiles, translated(lang, _LABELS[label]), *figures


def _move(turn: Turn, lang: Lang, notation: Notation) -> str:
    entry = turn.line.entry
    if entry.kind == "exchange":
        return f"-{entry.tiles}"
    if entry.kind != "play":
        return translated(lang, _LABELS[entry.kind])
    if turn.play is not None and turn.has_board:
        return turn.play.text(notation=notation)
    place = read_reference(entry.reference, Notation.GCG)
    return f"{write_reference(*place, notation) if place else entry.reference} {entry.tiles}"


def _label(event: events.Event) -> str | None:
    match event:
        case events.Withdrawn():
            return "withdrawn"
        case events.Adjusted():
            return event.reason
        case events.Ruled() if event.points:
            return "ruling"
        case events.Counted() if event.points or event.rack:
            return "count"
        case events.BlankSwapped():
            return "swap"
        case events.Left() | events.Ended(reason="quit"):
            return "left"
        case events.Ended(reason="stop"):
            return "stop"
        case events.Ended() if event.reason in events.DEFEATS:
            return "loss"
    return None
