"""Going through a record turn by turn."""

from collections.abc import Iterable, Sequence

from attrs import field, frozen

from chevalet._base.checks import check_items, check_number, check_type
from chevalet._base.errors import raise_first
from chevalet.classic.corrections import is_regular
from chevalet.classic.game import GameState, Scoresheet
from chevalet.classic.position import Position, position_of
from chevalet.classic.surface import BoardState
from chevalet.core import Play, Rack, Rules, ScoredPlay, Seed, TileSet, codes_of
from chevalet.core.alphabet import check_same_letters
from chevalet.core.codes import without
from chevalet.core.faults import TILES_NOT_IN_SET
from chevalet.core.rack import as_rack
from chevalet.lexicon import Lexicon
from chevalet.records.check.report import Turn
from chevalet.records.duplicate.sheet import Sheet
from chevalet.records.faults import UNKNOWN_ENDGAME
from chevalet.records.gcg import Entry, Record
from chevalet.records.reading import check, check_for_review
from chevalet.turns.dealer import revealed
from chevalet.turns.events import Counted, TimeUsed
from chevalet.turns.faults import RACK_TOO_LONG
from chevalet.turns.game import state_of, with_made_up_racks
from chevalet.turns.order import game_over_problems
from chevalet.turns.sampling import LAST_DRAW, sample_hands
from chevalet.turns.tally import Phase


@frozen
class Step:
    """A record's game between two turns.

    Attributes:
        scoresheet: The public state, with the scores as computed. Play can go on from it. If
            the record breaks the rules, it cannot be undone or loaded from JSON.
        position: The same moment with what the record tells of the racks. It starts with the
            player to move, and has no names.
        line: The line of the turn just taken; 0 at the start.
    """

    scoresheet: Scoresheet
    position: Position
    line: int
    _leave: bytes = field(default=b"", repr=False, eq=False, kw_only=True)

    def to_game(
        self, lexicon: Lexicon, *, seed: Seed, racks: Iterable[Rack | str] | None = None
    ) -> GameState:
        """Return a game to play on from here, with the same names, scores, turn and history.

        If the record has departed from its rules, the game starts here, with no history.

        Args:
            lexicon: The valid words.
            seed: Decides the tiles that are not known, and every later draw.
            racks: Tiles for each seat, in place of those that the record tells. Without them, a bot
                plays a rack that had to be made up, but refuses to advise on it.

        Raises:
            BadSettingError: The bag is empty, and the record does not tell who holds which tiles.
            IllegalActionError: The racks cannot be held here, or the record ends with no count to
                give.
        """
        state = state_of(self.scoresheet)
        if racks is not None:
            return resumed(state, lexicon, seed, racks, self._leave)
        tally, seats = state.tally, state.tally.seats_in_play
        known = dict(zip(tally.turn_order(), self.position.racks, strict=True))
        unknown = [seat for seat in seats if len(known[seat]) < tally.rack_sizes[seat]]
        is_deduced = len(unknown) == 1 and not tally.bag_size
        if tally.is_endgame and tally.phase is Phase.PLAYING and len(unknown) > 1:
            raise UNKNOWN_ENDGAME()
        game = resumed(state, lexicon, seed, [known.get(x, "") for x in tally.seats], self._leave)
        # A game that starts here has no seat for a player who has quit.
        kept = tally.seats if len(game.scores) == len(tally.scores) else seats
        return with_made_up_racks(game, [x in unknown and not is_deduced for x in kept])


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
        BadFileError: The record could not be read, or is a Duplicate sheet, which has its own
            `Sheet.replay`.
    """
    _, turns, last, last_racks = check(record, rules, lexicon, tile_set)
    for event in last.tally.history:
        if isinstance(event, Counted):
            last_racks[event.seat] = codes_of(event.rack)
    lines = [0, *(turn.line.entry.line for turn in turns)]
    states = [*(before_clock(turn.before) for turn in turns), last]
    leaves = [b"", *(without(x.rack, codes_of(x.play.tiles)) if x.play else b"" for x in turns)]
    return tuple(
        Step(
            Scoresheet(state), _position(state, turns[at:], last_racks), lines[at], leave=leaves[at]
        )
        for at, state in enumerate(states)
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
        BadFileError: The record could not be read or is a Duplicate sheet, or the lexicon is for
            another language.
    """
    checked = check_for_review(record, rules, lexicon, tile_set)
    alphabet = checked.state.surface.tile_set.alphabet
    reviews = []
    for number, (line, state, tiles, has_board, play, points) in enumerate(checked.turns, start=1):
        if has_board and len(tiles) >= state.tally.rack_sizes[line.seat] > 0:
            rack, player = Rack(tiles, alphabet), state.players[line.seat]
            score, best = points if line.stands else 0, state.surface.best_play(rack, lexicon)
            reviews.append(Review(number, line.seat, player, rack, line.entry, play, score, best))
    return tuple(reviews)


def before_clock(state: BoardState) -> BoardState:
    """Return the state without the time used for the turn about to be taken."""
    history = state.tally.history
    is_timed = bool(history) and isinstance(history[-1], TimeUsed)
    return state.restarted().commit(history[:-1]) if is_timed else state


def _position(state: BoardState, later: Sequence[Turn], last_racks: Sequence[bytes]) -> Position:
    """Return the position with the racks that are next played from, where the tiles allow."""
    tally, unseen = state.tally, state.surface.unplayed()
    racks = [Rack(b"", unseen.alphabet)] * len(tally.scores)
    for seat in (*tally.seats[tally.turn :], *tally.seats[: tally.turn]):
        codes = next((turn.rack for turn in later if turn.line.seat == seat), last_racks[seat])
        rack = Rack(codes, unseen.alphabet)
        if len(rack) <= tally.rack_sizes[seat] and not unseen.lacks(rack):
            racks[seat], unseen = rack, unseen - rack
    return position_of(state, racks)


def resumed(
    state: BoardState, lexicon: Lexicon, seed: Seed, given: Iterable[Rack | str], leave: bytes
) -> GameState:
    """Return a game with these tiles on its racks. `leave` is what the last play surely kept."""
    tally, unplayed = state.tally, state.surface.unplayed()
    check_same_letters(unplayed.alphabet, check_type("lexicon", lexicon, Lexicon).alphabet)
    racks = [as_rack(rack, unplayed.alphabet) for rack in check_items("racks", given)]
    check_number("len(racks)", len(racks), len(tally.scores), len(tally.scores))
    for seat, (rack, size) in enumerate(zip(racks, tally.rack_sizes, strict=True)):
        if len(rack) > size:
            raise RACK_TOO_LONG(**tally.named(seat), count=len(rack), most=size)
    if surplus := unplayed.lacks(sum(racks[1:], racks[0])):
        raise TILES_NOT_IN_SET(tiles=surplus)
    state = state._replace(lexicon=lexicon)
    if tally.phase is Phase.COUNTING or tally.lost_tiles or not is_regular(state):
        return _from_position(state, lexicon, seed, racks)
    places = dict(enumerate(racks))
    if (play := tally.open_play) and (seat := play.event.seat) not in tally.left:
        # A challenge would put the draw back, so the tiles that were kept must be told from it.
        shown = codes_of(revealed(tally.history, seat, unplayed.alphabet))
        others = without(codes_of(racks[seat]), shown + without(leave, shown))
        in_order = without(codes_of(racks[seat]), others) + others
        kept = Rack(in_order[: tally.rack_sizes[seat] - play.drawn], unplayed.alphabet)
        places |= {seat: kept, LAST_DRAW: racks[seat] - kept}
    hands, bag = sample_hands(state, unplayed, [None] * len(racks), seed, places)
    return GameState(state, hands, bag)


def _from_position(
    state: BoardState, lexicon: Lexicon, seed: Seed, racks: Sequence[Rack]
) -> GameState:
    tally = state.tally
    raise_first(game_over_problems(tally))
    seats, position = tally.seats_in_play, position_of(state, racks)
    return GameState.new(
        tally.rules,
        lexicon,
        players=[tally.players[seat] for seat in seats],
        seed=seed,
        first=seats.index(tally.turn),
        position=position,
    )
