"""A game of Junior, and what its players see of it: everything but the order of the bag."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from chevalet.core import Board, Rack, Seed
from chevalet.junior.surface import GridSurface, JuniorRules
from chevalet.lexicon import Lexicon
from chevalet.turns.game import BaseGame, BaseView, PublicState
from chevalet.turns.saves import SaveFormat
from chevalet.turns.surface import PlayList


class JuniorState(PublicState[GridSurface]):
    """The public side of a game of Junior."""

    __slots__ = ()

    _save_format = SaveFormat("junior-", JuniorRules, GridSurface)

    @property
    def rules(self) -> JuniorRules:
        """The rules in force, with the printed grid."""
        return self._state.surface.rules

    @property
    def board(self) -> Board:
        """The tiles laid so far."""
        return self._state.surface.board


@frozen(repr=False)
class JuniorView(BaseView[GridSurface, PlayList], JuniorState):
    """A game of Junior without its bag. Get one from `JuniorGame.view`.

    Attributes:
        seat: The viewer's seat, or None for a spectator.
    """

    @property
    def racks(self) -> tuple[Rack, ...]:
        """Each seat's tiles, which lie face up."""
        return tuple(self._racks().values())


@frozen(repr=False)
class JuniorGame(BaseGame[GridSurface, PlayList, JuniorView], JuniorState):
    """The printed-words game for 2 to 4 players. Build one with `new`.

    A score is a number of tokens. A play is written `A1=C A2=H`, or `A1 A2`.

    Attributes:
        bag: The tiles left to draw.
    """

    _view_class = JuniorView

    @classmethod
    def new(
        cls,
        rules: JuniorRules | None = None,
        *,
        players: int | Iterable[str] | None = None,
        seed: Seed,
        first: int | None = None,
        racks: Iterable[Rack | str] | None = None,
    ) -> Self:
        """Draw for first player, and deal. The arguments are those of `GameState.new`.

        Raises:
            BadSettingError: The players or the racks do not fit the grid.
        """
        surface = GridSurface.new(JuniorRules() if rules is None else rules)
        return cls._new(surface, None, players, seed, first, racks)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon | None = None) -> Self:
        """Read what `to_json` wrote. The game needs no lexicon, and ignores one.

        Raises:
            BadFileError: The save is damaged, impossible or too new.
        """
        return cls._load(text, None)
