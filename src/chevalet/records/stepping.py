"""Going through a record turn by turn."""

from collections.abc import Sequence

from attrs import frozen

from chevalet.classic.position import Position, position_of
from chevalet.classic.scoresheet import Scoresheet
from chevalet.classic.sheet import Sheet as Public
from chevalet.core.board import tiles_off
from chevalet.core.checks import check_type
from chevalet.core.moves import Play, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.tiles import TileSet
from chevalet.lexicon import Lexicon
from chevalet.movegen import best_play
from chevalet.records.checking.checker import Turn
from chevalet.records.formats import check
from chevalet.records.record import Entry, Record
from chevalet.records.sheets import Sheet
from chevalet.turns.events import Counted, TimeUsed
from chevalet.turns.tally import Tally


@frozen
class Step:
    """A record's game between two turns.

    Attributes:
        scoresheet: The public state, with the scores as computed. Play can go on from it. If
            the record breaks the rules, it cannot be undone or loaded from JSON.
        position: The same moment with what the record tells of the racks, for `GameState.new`.
        line: The line of the turn just taken; 0 at the start.
    """

    scoresheet: Scoresheet
    position: Position
    line: int


@frozen
class Review:
    """A turn beside the best play that its rack allowed.

    Attributes:
        turn: Its number, from 1. It was taken from `replay(record)[turn - 1]`.
        seat: Who took it.
        player: Their name.
        rack: Their tiles.
        entry: The turn as recorded, with its line.
        play: The tiles that it put down, if any.
        score: What it scored; 0 if it was challenged off.
        best: The play with the top score, or None if there was no play.
    """

    turn: int
    seat: int
    player: str
    rack: Rack
    entry: Entry
    play: Play | None
    score: int
    best: ScoredPlay | None

    @property
    def missed(self) -> int:
        """The points short of the best play; 0 if a word outside the lexicon beat it."""
        return max(0, self.best.score - self.score) if self.best else 0


def replay(
    record: Record | Sheet,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    tile_set: TileSet | None = None,
) -> tuple[Step, ...]:
    """Return the game after each turn: item 0 is the start, and the last has the final count.

    A challenge belongs to the turn challenged. A faulty record is followed as `validate` follows
    it, with the same options.

    Raises:
        ScrabbleError: The record could not be read, or is a Duplicate sheet, which has its own
            `Sheet.replay`.
    """
    checker = check(record, rules, lexicon, tile_set)
    table, turns = checker.table, checker.turns
    last_racks = list(table.racks.kept)
    for event in table.tally.history:
        if isinstance(event, Counted):
            last_racks[event.seat] = event.rack._codes
    lines = [0, *(turn.line.entry.line for turn in turns)]
    sheets = [
        table.sheet._replace(board=turn.board, tally=_before_clock(turn.tally, table.sheet))
        for turn in turns
    ]
    return tuple(
        Step(Scoresheet(sheet), _position(sheet, turns[at:], last_racks), lines[at])
        for at, sheet in enumerate([*sheets, table.sheet])
    )


def analyse(
    record: Record | Sheet,
    lexicon: Lexicon,
    *,
    rules: Rules | None = None,
    tile_set: TileSet | None = None,
) -> tuple[Review, ...]:
    """Return the best play and the points missed at each turn whose whole rack is known.

    The best play is the one with the top score. The options are those of `validate`.

    Raises:
        ScrabbleError: The record could not be read or is a Duplicate sheet, or the lexicon has
            other letters than its tiles.
    """
    checker = check(record, rules, check_type("lexicon", lexicon, Lexicon), tile_set)
    table = checker.table
    alphabet = table.rules.tile_set.alphabet
    alphabet._require(lexicon.alphabet)
    reviews = []
    for number, turn in enumerate(checker.turns, start=1):
        seat = turn.line.seat
        if turn.rack and len(turn.rack) >= turn.tally.rack_sizes[seat] > 0 and not turn.is_in_doubt:
            rack = Rack(turn.rack, alphabet)
            best = best_play(turn.board, rack, lexicon, rules=table.rules)
            player, entry = table.names[seat], turn.line.entry
            reviews.append(Review(number, seat, player, rack, entry, turn.play, turn.points, best))
    return tuple(reviews)


def _before_clock(tally: Tally, sheet: Public) -> Tally:
    """The time that a turn took belongs to that turn, not to the step before it."""
    if not tally.history or not isinstance(tally.history[-1], TimeUsed):
        return tally
    earlier = sheet.start.tally(tally.rules)
    for event in tally.history[:-1]:
        earlier = earlier.commit(event)
    return earlier


def _position(sheet: Public, later: Sequence[Turn], last_racks: Sequence[bytes]) -> Position:
    """Each rack is the one that its player next plays from, unless the tiles rule that out."""
    tally, unseen = sheet.tally, tiles_off(sheet.board)
    racks = [Rack(b"", unseen.alphabet)] * len(tally.scores)
    for seat in (*tally.seats[tally.turn :], *tally.seats[: tally.turn]):
        codes = next((turn.rack for turn in later if turn.line.seat == seat), last_racks[seat])
        rack = Rack(codes, unseen.alphabet)
        if len(rack) <= tally.rack_sizes[seat] and not unseen.lacks(rack):
            racks[seat], unseen = rack, unseen - rack
    return position_of(sheet.board, tally, racks)
