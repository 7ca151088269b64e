"""A classic game as one player, or a spectator, may know it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from attrs import frozen

from chevalet.classic.moves import LegalMoves, exchanges
from chevalet.classic.plays import Draft, Preview, preview
from chevalet.classic.position import Position, position_of
from chevalet.classic.scoresheet import Scoresheet
from chevalet.classic.state import ClassicState
from chevalet.core.alphabet import BLANK
from chevalet.core.bag import Seed
from chevalet.core.board import tiles_off
from chevalet.core.moves import Move, Pass, ScoredPlay
from chevalet.core.rack import Rack
from chevalet.core.squares import Notation
from chevalet.lexicon import Lexicon
from chevalet.movegen import Plays, best_play, legal_plays
from chevalet.turns import faults
from chevalet.turns.hand import Hand, Refill
from chevalet.turns.options import OpenAction, open_actions
from chevalet.turns.order import playable
from chevalet.turns.sampling import sample_hands

if TYPE_CHECKING:
    from chevalet.classic.game import GameState


@frozen(repr=False)
class View(ClassicState):
    """A scoresheet and one seat's hand, from `GameState.view`. It never held the other secrets.

    Attributes:
        seat: The viewer's seat, or None for a spectator.
    """

    seat: int | None
    _hand: Hand | None

    @property
    def lexicon(self) -> Lexicon:
        """The valid words.

        Raises:
            ScrabbleError: The view was loaded without its lexicon.
        """
        if self._sheet.lexicon is None:
            raise faults.LEXICON_NEEDED()
        return self._sheet.lexicon

    @property
    def rack(self) -> Rack:
        """The viewer's tiles, less any drawn after a play that can still be challenged."""
        return self._hand.rack if self._hand else Rack(b"", self.board.tile_set.alphabet)

    @property
    def draws(self) -> tuple[Refill, ...]:
        """The viewer's private history: what they drew and exchanged."""
        return self._hand.draws if self._hand else ()

    @property
    def unseen(self) -> Rack:
        """The tiles that are neither on the board nor on the viewer's rack."""
        return tiles_off(self.board) - self.rack

    @property
    def scoresheet(self) -> Scoresheet:
        """The public part of the game."""
        return Scoresheet(self._sheet)

    @property
    def position(self) -> Position:
        """The present position, with the viewer's rack and the tiles revealed on the others."""
        racks = [self.rack if seat == self.seat else x for seat, x in enumerate(self.revealed)]
        return position_of(self.board, self._tally, racks)

    @property
    def open_actions(self) -> tuple[OpenAction, ...]:
        """The kinds of action that the viewer may take now."""
        can_swap = self.rules.recoverable_blank and any(
            code and code + BLANK in self.board._cells for code in self.rack._codes
        )
        return open_actions(self._tally, self.seat, can_swap=can_swap)

    def legal_plays(self) -> Plays:
        """Return every play open to the viewer, best first; none when they may not play.

        Raises:
            ScrabbleError: The view was loaded without its lexicon.
        """
        return legal_plays(self.board, self._playable(), self.lexicon, rules=self.rules)

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `legal_plays`, faster, or None.

        Raises:
            ScrabbleError: The view was loaded without its lexicon.
        """
        return best_play(self.board, self._playable(), self.lexicon, rules=self.rules)

    def legal_moves(self) -> Sequence[ScoredPlay | Move]:
        """Return the legal plays, then each distinct exchange from the smallest, then the pass.

        Raises:
            ScrabbleError: The view was loaded without its lexicon.
        """
        passes = [Pass()] if "pass" in self.open_actions else []
        return LegalMoves(self.legal_plays(), (*exchanges(self._tally, self._playable()), *passes))

    def preview(self, tiles: Draft, *, notation: Notation = Notation.FRENCH) -> Preview:
        """Like `Scoresheet.preview`, with the viewer's rack. It need not be their turn."""
        seat, rack = (self.turn, None) if self.seat is None else (self.seat, self.rack)
        return preview(tiles, self.board, self._tally, seat, rack, self._sheet.lexicon, notation)

    def sample(self, seed: Seed) -> GameState:
        """Return a whole game that fits all that the viewer knows, the rest drawn from `seed`.

        Raises:
            ScrabbleError: The view was loaded without its lexicon.
        """
        from chevalet.classic.game import GameState

        if self._sheet.lexicon is None:
            raise faults.LEXICON_NEEDED()
        hands, bag = sample_hands(self._tally, self.unseen, self.seat, self._hand, seed)
        return GameState(self._sheet, hands, bag)

    def to_json(self) -> str:
        """Return the view as versioned JSON, safe to send to its viewer."""
        from chevalet.classic import saves

        return saves.write_view(self._sheet, self.seat, self._hand)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote. A client that lists no plays needs no lexicon.

        Raises:
            ScrabbleError: The save is damaged, impossible, too new or for another lexicon.
        """
        from chevalet.classic import saves

        return cls(*saves.read_view(text, lexicon))

    def _playable(self) -> Rack:
        return playable(self._tally, self.seat, self.rack)
