"""Writing a game or a record in any format."""

from typing import Literal, get_args

from chevalet._base.checks import check_choice
from chevalet.classic.game import GameState, View
from chevalet.classic.position import Position
from chevalet.classic.scoresheet import Scoresheet
from chevalet.core import Board, Lang, Notation, Rules, ScrabbleError, TileSet
from chevalet.duplicate import DuplicateGame, Formula, Tournament
from chevalet.duplicate.draws import Draw
from chevalet.records import faults, portable_faults
from chevalet.records.cgp import cgp_line, scoreless_turns, write_cgp
from chevalet.records.checking.equipment import pragma_value
from chevalet.records.formats import check, read, readable
from chevalet.records.gcg import write_gcg
from chevalet.records.listing import Listing, as_html
from chevalet.records.portable import as_portable
from chevalet.records.record import Record
from chevalet.records.results import sheet_headings, write_results
from chevalet.records.scorecard import scorecard
from chevalet.records.sheets.sheet import Sheet
from chevalet.records.sheets.writer import as_sheet, listing_of
from chevalet.records.stepping import replay
from chevalet.records.transcript import Classic, transcribe
from chevalet.turns.public import PublicState

Format = Literal["gcg", "portable-gcg", "cgp", "text", "csv", "html"]

FORMATS: tuple[Format, ...] = get_args(Format)
RESULT_FORMATS: tuple[Format, ...] = ("text", "csv", "html")
_SHEET_FORMATS = (*RESULT_FORMATS, "cgp")


def write(
    game: Record | GameState | View | Scoresheet | Sheet | DuplicateGame | Tournament,
    *,
    format: Format | None = None,
    lang: Lang = "fr",
    notation: Notation = Notation.FRENCH,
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

    Raises:
        ScrabbleError: It is the card game or Junior, is a record that could not be read, or cannot
            be put in that format.
    """
    return convert(game, format, lang, notation)


def convert(
    game: Record | Classic | Sheet | DuplicateGame | Tournament,
    format: Format | None,
    lang: Lang,
    notation: Notation,
    rules: Rules | Formula | None = None,
    tile_set: TileSet | None = None,
) -> str:
    """Like `write`, with the rules and the tiles that a record is to be read by."""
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
            if finding.code in (faults.UNKNOWN_EQUIPMENT.code, faults.UNKNOWN_TILES.code):
                raise faults.UNKNOWN_TO_CONVERT(format=format)
    if format == "cgp":
        position, state = replay(record, rules=rules, tile_set=tile_set)[-1].position, checked.state
        lexicon = pragma_value(pragmas, "lexicon")
        variant = "wordsmog" if "wordsmog" in pragma_value(pragmas, "game-type").lower() else ""
        return (
            cgp_line(position, state.tally.rules, scoreless_turns(state), lexicon, variant) + "\n"
        )
    if format == "portable-gcg":
        # A scoresheet may hold an announced score that is wrong. The true one is written.
        for error in checked.report.errors:
            if not (is_game and error.category == "score"):
                raise portable_faults.UNPORTABLE_ERROR(line=error.line, code=error.code)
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
