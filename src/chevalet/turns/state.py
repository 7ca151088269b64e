"""What everyone at the table knows. A game, a view and a scoresheet each wrap one `State`."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from chevalet._base.checks import check_type
from chevalet.core.alphabet import check_same_letters, plain_word
from chevalet.lexicon import Lexicon
from chevalet.lexicon.saves import SavedLexicon
from chevalet.turns.events import Event
from chevalet.turns.faults import TOO_FEW_TILES
from chevalet.turns.order import check_seat
from chevalet.turns.surface import Surface
from chevalet.turns.tally import Tally

S = TypeVar("S", bound=Surface)


class State(NamedTuple, Generic[S]):
    """The public state of a game.

    Attributes:
        start: The surface and the tally before the first event.
        absent_lexicon: The game's lexicon, for a save that was loaded without it.
    """

    surface: S
    tally: Tally
    start: tuple[S, Tally]
    lexicon: Lexicon | None
    absent_lexicon: SavedLexicon | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return self.tally.players

    @property
    def lexicon_name(self) -> str:
        """What the game's lexicon is called, even if it was loaded without it."""
        named = self.lexicon or self.absent_lexicon
        return named.name if named else ""

    def commit(self, events: Iterable[Event]) -> "State[S]":
        """Return the state after some events, which are not checked."""
        surface, tally = self.surface, self.tally
        for event in events:
            surface, tally = surface.after(event), tally.commit(event)
        return State(surface, tally, *self[2:])

    def restarted(self) -> "State[S]":
        """Return the state as it was before any event."""
        return self._replace(surface=self.start[0], tally=self.start[1])

    def open_words(self) -> tuple[str, ...]:
        """Return the words formed by the play that can be challenged."""
        return tuple(
            plain_word(x, self.surface.board.tile_set.alphabet) for x in self.open_word_codes()
        )

    def open_word_codes(self) -> list[bytes]:
        open_play = self.tally.open_play
        return self.surface.words_formed(open_play.event.move) if open_play else []


def new_tally(surface: Surface, players: tuple[str, ...], first: int) -> Tally:
    """Return the tally of a game that starts in the usual way, with full racks and no score."""
    rules, tiles, seats = surface.turn_rules, len(surface.tile_set), len(players)
    if tiles < seats * rules.rack_size:
        raise TOO_FEW_TILES(count=tiles, seats=seats)
    return Tally(
        rules,
        scores=(0,) * seats,
        turn=check_seat(first, seats),
        rack_sizes=(rules.rack_size,) * seats,
        bag_size=tiles - seats * rules.rack_size,
        idle_turns=0,
        clocks=() if rules.clock.total is None else (rules.clock.total,) * seats,
        can_go_out=surface.can_go_out,
        players=players,
    )


def new_state(surface: S, tally: Tally, lexicon: Lexicon | None) -> State[S]:
    if lexicon is not None:
        check_same_letters(
            tally.rules.tile_set.alphabet, check_type("lexicon", lexicon, Lexicon).alphabet
        )
    return State(surface, tally, (surface, tally), lexicon)
