"""What a card game and a view of it both show."""

from abc import abstractmethod

from attrs import frozen

from chevalet.cards.referee import CardSheet
from chevalet.cards.rules import CardRules
from chevalet.cards.search import card_plays
from chevalet.cards.table import Table
from chevalet.core.drawing import score_line
from chevalet.core.moves import ScoredPlay
from chevalet.core.rack import Rack
from chevalet.lexicon import Lexicon
from chevalet.turns.faults import LEXICON_NEEDED
from chevalet.turns.public import PublicState
from chevalet.turns.tally import Tally


@frozen(repr=False)
class CardState(PublicState):
    """The public side of a card game. `str` draws the table and the scores."""

    _sheet: CardSheet

    @property
    def _tally(self) -> Tally:
        return self._sheet.tally

    @abstractmethod
    def _playable(self) -> Rack: ...

    @property
    def rules(self) -> CardRules:
        """The rules in force."""
        return self._sheet.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The name of each seat's player."""
        return self._sheet.players

    @property
    def lexicon(self) -> Lexicon:
        """The valid words.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        if self._sheet.lexicon is None:
            raise LEXICON_NEEDED()
        return self._sheet.lexicon

    @property
    def table(self) -> Table:
        """The cards in play."""
        return self._sheet.now.table

    @property
    def discards(self) -> Rack:
        """The cards that have left the game."""
        return self._sheet.now.discards

    @property
    def open_words(self) -> tuple[str, ...]:
        """The words that can be challenged now: those formed by the last play."""
        return tuple(map(self.rules.tile_set.alphabet._decode, self._sheet.open_words()))

    def legal_plays(self) -> tuple[ScoredPlay, ...]:
        """Return every play open now, best first, each with and without a premium card held.

        A premium card is listed once for each set of words that it can multiply.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        return card_plays(self.table, self._playable(), self.lexicon, self.rules)

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `legal_plays`, faster, or None.

        Raises:
            ScrabbleError: This is a view that was loaded without its lexicon.
        """
        plays = card_plays(self.table, self._playable(), self.lexicon, self.rules, best_only=True)
        return plays[0] if plays else None

    def __str__(self) -> str:
        return f"{self.table}\n{score_line(self.players, self.scores)}"
