"""A variant of the game, as data."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Literal, Self

from attrs import field, frozen

from chevalet._base import storage
from chevalet._base.checks import (
    MILLISECOND,
    NO_TIME,
    STORED_IF_SET,
    check_duration,
    check_number,
    choice,
    number,
    of_type,
)
from chevalet._base.faults import CLASHING_SETTINGS
from chevalet.core.faults import INCREMENT_WITHOUT_CLOCK
from chevalet.core.layout import STANDARD_LAYOUT, Layout
from chevalet.core.rack import LARGEST_RACK
from chevalet.core.saves import codec_for
from chevalet.core.tiles import FRENCH, MOST_POINTS, TileSet

BINGO = 7

_FLAG = of_type(bool)
_POINTS = number(0, MOST_POINTS)


@frozen(kw_only=True)
class ChallengeRule:
    """What a wrong challenge costs. The default is the FISF's: 5 points a valid word named.

    Attributes:
        penalty: The points at stake; 0 makes challenges free.
        per_word: Whether they count for each valid word named, or once.
        to_player: Whether they go to the player challenged, instead of coming off the challenger.
        only_if_all_valid: Whether they are waived when another word named is invalid.
        loses_turn: Whether a challenger who fails also loses their next turn.
        loses_game: Whether the game ends at a challenge, lost by whichever side was wrong.
    """

    penalty: int = field(default=5, validator=_POINTS)
    per_word: bool = field(default=True, validator=_FLAG)
    to_player: bool = field(default=False, validator=_FLAG)
    only_if_all_valid: bool = field(default=False, validator=_FLAG)
    loses_turn: bool = field(default=False, validator=_FLAG)
    loses_game: bool = field(default=False, validator=_FLAG, metadata=STORED_IF_SET)


class _StoredLength(int):
    """The length that a rule already has. `evolve` passes it back in, and a new one replaces it."""

    __slots__ = ()


@frozen(kw_only=True)
class BlockageRule:
    """When a run of turns with no play ends the game. The default is three rounds of passes.

    Attributes:
        rounds: The length of the run in rounds, a round being one turn for every seat.
        turns: Its length in turns, in place of `rounds`.
        counts_exchanges: Whether an exchange lengthens the run, instead of breaking it.
        counts_withdrawals: Whether a play challenged off lengthens it, instead of breaking it.
        needs_short_bag: Whether it ends the game only once the bag is too short for an exchange.

    Raises:
        BadSettingError: A setting makes no sense, or both `rounds` and `turns` are given.
    """

    rounds: int | None = None
    turns: int | None = None
    counts_exchanges: bool = field(default=False, validator=_FLAG)
    counts_withdrawals: bool = field(default=True, validator=_FLAG)
    needs_short_bag: bool = field(default=False, validator=_FLAG)

    def __attrs_post_init__(self) -> None:
        lengths = {"rounds": self.rounds, "turns": self.turns}
        given = {name: x for name, x in lengths.items() if x is not None}
        new = {name: x for name, x in given.items() if not isinstance(x, _StoredLength)}
        (name, length), *others = (new or given or {"rounds": 3}).items()
        if others:
            raise CLASHING_SETTINGS(names=("rounds", "turns"))
        stored = _StoredLength(check_number(name, length, 1, 1000))
        for unit in lengths:
            object.__setattr__(self, unit, stored if unit == name else None)

    def limit(self, seats: int) -> int:
        """Return the number of turns that end a game with this many seats."""
        return self.turns or seats * (self.rounds or 0)


def _time_limit(limit: timedelta | None) -> timedelta | None:
    return None if limit is None else check_duration("total, per_turn", limit, MILLISECOND)


def _extra_time(time: timedelta) -> timedelta:
    return check_duration("overtime, increment", time)


@frozen(kw_only=True)
class ClockRule:
    """The time that players have. By default there is no limit.

    Attributes:
        total: Each player's time for the game. With no `overtime`, a player who runs out must
            pass from then on, and may still challenge.
        per_turn: The time for one turn, after which the turn is a pass.
        overtime: How far past `total` a player may go before losing the game.
        overtime_penalty: The points lost at the end for each minute of overtime started.
        increment: The time added to a player's clock after each turn that they take in time.

    Raises:
        BadSettingError: A time is negative, or there is an `increment` and no `total`.
    """

    total: timedelta | None = field(default=None, converter=_time_limit)
    per_turn: timedelta | None = field(default=None, converter=_time_limit)
    overtime: timedelta = field(default=NO_TIME, converter=_extra_time)
    overtime_penalty: int = field(default=10, validator=_POINTS)
    increment: timedelta = field(default=NO_TIME, converter=_extra_time, metadata=STORED_IF_SET)

    def __attrs_post_init__(self) -> None:
        if self.increment and self.total is None:
            raise INCREMENT_WITHOUT_CLOCK()


@frozen(repr=False, eq=False)
class _Bonuses(Mapping[int, int]):
    """A mapping that can be hashed, so that rules can be."""

    pairs: tuple[tuple[int, int], ...]

    def __getitem__(self, tiles: int) -> int:
        return dict(self.pairs)[tiles]

    def __iter__(self) -> Iterator[int]:
        return iter(dict(self.pairs))

    def __len__(self) -> int:
        return len(self.pairs)

    def __hash__(self) -> int:
        return hash(self.pairs)

    def __repr__(self) -> str:
        return repr(dict(self.pairs))


def as_bonus(bonus: int | Mapping[int, int]) -> int | Mapping[int, int]:
    if not isinstance(bonus, Mapping):
        return check_number("bingo_bonus", bonus, 0, MOST_POINTS)
    pairs = []
    for key, points in bonus.items():
        tiles = check_number("bingo_bonus.keys()", key, 1, LARGEST_RACK)
        pairs.append((tiles, check_number(f"bingo_bonus[{tiles}]", points, 0, MOST_POINTS)))
    return _Bonuses(tuple(sorted(pairs)))


@frozen(kw_only=True, cache_hash=True)
class Rules:
    """Every setting of the classic game. `Rules()` is the FISF's; vary any with `attrs.evolve`.

    Attributes:
        tile_set: The tiles.
        layout: The board.
        rack_size: The number of tiles on a full rack, up to 9.
        play_limit: The most tiles that one play may place, if that is less than a full rack.
        bingo_bonus: The bonus for placing seven tiles or more (or as many as allowed, if that is
            fewer), or a mapping from the number of tiles placed to its bonus.
        exchange_minimum: The tiles that the bag must hold for an exchange.
        exchange_order: Whether the new tiles are drawn before or after the old ones go back.
        blank_in_draw: What a blank means in the draw for first player.
        challenge: What a wrong challenge costs.
        blockage: When turns with no play end the game.
        going_out: Whether the others' racks are deducted and given to the player who goes out
            (`transfer`), or only given, twice (`double`).
        clock: The time limits.
        open_dictionary: Whether invalid words are refused outright, so that nothing is challenged.
        recoverable_blank: Whether a blank on the board may be swapped for its real tile.
        instant_draw: Whether players see their draw while their play can still be challenged.

    Examples:
        >>> Rules(rack_size=8, bingo_bonus={7: 50, 8: 75}).bonus(8)
        75
    """

    tile_set: TileSet = field(default=FRENCH, validator=of_type(TileSet))
    layout: Layout = field(default=STANDARD_LAYOUT, validator=of_type(Layout))
    rack_size: int = field(default=7, validator=number(2, LARGEST_RACK))
    play_limit: int | None = field(default=None, validator=number(2, LARGEST_RACK, optional=True))
    bingo_bonus: int | Mapping[int, int] = field(default=50, converter=as_bonus)
    exchange_minimum: int = field(default=7, validator=number(1, 1000))
    exchange_order: Literal["draw-first", "return-first"] = field(
        default="draw-first", validator=choice
    )
    blank_in_draw: Literal["redraw", "as-a", "wins"] = field(default="redraw", validator=choice)
    challenge: ChallengeRule = field(default=ChallengeRule(), validator=of_type(ChallengeRule))
    blockage: BlockageRule = field(default=BlockageRule(), validator=of_type(BlockageRule))
    going_out: Literal["transfer", "double"] = field(default="transfer", validator=choice)
    clock: ClockRule = field(default=ClockRule(), validator=of_type(ClockRule))
    open_dictionary: bool = field(default=False, validator=_FLAG)
    recoverable_blank: bool = field(default=False, validator=_FLAG)
    instant_draw: bool = field(default=False, validator=_FLAG)

    most_playable: int = field(init=False, eq=False, repr=False)
    _bonuses: tuple[int, ...] = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        most = check_number("play_limit", self.play_limit or self.rack_size, 2, self.rack_size)
        bonus = self.bingo_bonus
        if isinstance(bonus, int):
            bonus = dict.fromkeys(range(min(BINGO, most), most + 1), bonus)
        object.__setattr__(self, "most_playable", most)
        by_count = tuple(bonus.get(count, 0) for count in range(LARGEST_RACK + 1))
        object.__setattr__(self, "_bonuses", by_count)

    def bonus(self, tiles: int) -> int:
        """Return the bonus for placing this many tiles."""
        return self._bonuses[tiles] if 0 <= tiles <= self.most_playable else 0

    def to_json(self) -> str:
        """Return the rules as versioned JSON, tile set and layout included."""
        return storage.dump("rules", codec_for().write(self))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Read what `to_json` wrote.

        Raises:
            BadFileError: The JSON is damaged, of the wrong shape or of a newer version.
        """
        return codec_for().read(storage.load("rules", text), cls)


STANDARD_RULES = Rules()
