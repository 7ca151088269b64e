"""CGP: a position on one line."""

import re
from collections.abc import Iterator
from datetime import timedelta
from operator import attrgetter
from typing import Any, Self

from attrs import evolve, field, frozen

from chevalet._base.checks import LONGEST_TIME, MILLISECOND, check_optional, check_type
from chevalet._base.decoding import decode
from chevalet._base.faults import BAD_TYPE
from chevalet._base.text import printable
from chevalet.classic.faults import OTHER_RULES
from chevalet.classic.game import GameState, Scoresheet, View
from chevalet.classic.position import Position
from chevalet.classic.surface import BoardState
from chevalet.core import FRENCH, Board, Layout, ScrabbleError, TileSet, names
from chevalet.core.layout import STANDARD_LAYOUT, SUPER_LAYOUT
from chevalet.core.rules import STANDARD_RULES, BlockageRule, ChallengeRule, ClockRule, Rules
from chevalet.core.tiles import CATALAN, ENGLISH, SUPER_ENGLISH
from chevalet.records import faults
from chevalet.turns.events import Passed, Played
from chevalet.turns.game import state_of
from chevalet.turns.tally import idle_turns_after

_NUMBERS = r"-?[0-9]{1,13}(?:/-?[0-9]{1,13})*"
_FIELDS = re.compile(rf"(\S+) ([^\s/]*/\S*) ({_NUMBERS}) ([0-9]{{1,6}})(?:[ ;](.*))?")
# MAGPIE starts each operation with a dash instead of ending it with a semicolon.
_OPERATION_BREAK = re.compile(r";|(?:^| )-(?=[a-z])")

_SCORELESS_LIMIT, _LONGEST_CGP = 6, 100_000
_RULE_OPERATIONS = ("bb", "cr", "etl", "mcnz", "ti", "to")
_FIELDS_OF = attrgetter(*Position.__match_args__)
CHALLENGES = {
    "single": ChallengeRule(penalty=0),
    "double": ChallengeRule(penalty=0, loses_turn=True),
    "triple": ChallengeRule(penalty=0, loses_game=True),
    "5pt": ChallengeRule(penalty=5, to_player=True, only_if_all_valid=True),
    "10pt": ChallengeRule(penalty=10, to_player=True, only_if_all_valid=True),
}


Operations = tuple[tuple[str, str], ...]


@frozen(init=False, eq=False)
class _Annotated(Position):
    """A position that remembers the rules of its line, and how it was written.

    A changed copy, as `attrs.evolve` makes, keeps only the rules.
    """

    stated: Operations = field(default=(), kw_only=True, repr=False)
    racks_text: str = field(init=False, repr=False)
    operations: Operations = field(init=False, repr=False)

    def __init__(self, *, stated: Operations, **fields: Any) -> None:
        plain = Position(**fields)
        self.__attrs_init__(*_FIELDS_OF(plain))
        object.__setattr__(self, "stated", stated)
        self._remember("", stated)

    def _check_rules(self, rules: Rules) -> None:
        given = _rule_operations(rules, len(self.racks))
        for name, value in self.stated:
            if (value.lstrip("0") or "0").lower() != given.get(name, ""):
                raise OTHER_RULES(stated=f"{name} {value}", given=f"{name} {given.get(name, '-')}")

    def _remember(self, racks_text: str, operations: Operations) -> Self:
        object.__setattr__(self, "racks_text", racks_text)
        object.__setattr__(self, "operations", operations)
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and _FIELDS_OF(self) == _FIELDS_OF(other)

    __hash__ = Position.__hash__


def read_cgp(
    line: str | bytes,
    *,
    rules: Rules | None = None,
    tile_set: TileSet | None = None,
    encoding: str | None = None,
) -> Position:
    """Read a position: its board, racks, scores, scoreless turns and clocks.

    A game starts from it only under the rules that the line states, which `read_cgp_rules` gives.
    `write_cgp` gives back its other operations, known or not.

    Args:
        line: The CGP text.
        rules: The rules, layout and tile set to go by, in place of those that the line states.
        tile_set: The tiles. By default those of `ld` or `lex`, else the French ones.
        encoding: That of a line that is not Unicode, if not Windows-1252.

    Raises:
        BadNotationError: The line is not a position, or names tiles or a board that are unknown.
    """
    rows, racks, scores, idle_turns, operations = _fields(line, encoding)
    layout = check_type("rules", rules, Rules).layout if rules else _layout(rows, operations)
    tile_set = tile_set or (rules.tile_set if rules else _tile_set(operations, layout))
    position = _Annotated(
        board=Board.parse(rows, layout=layout, tile_set=check_type("tile_set", tile_set, TileSet)),
        racks=racks.split("/"),
        scores=map(int, scores.split("/")),
        idle_turns=int(idle_turns),
        clocks=[time * MILLISECOND for time in _numbers(operations, "tmr")],
        stated=() if rules else tuple(x for x in operations.items() if x[0] in _RULE_OPERATIONS),
    )
    kept = tuple((name, value) for name, value in operations.items() if name not in ("", "tmr"))
    return position._remember(racks, kept)


def is_cgp(data: bytes | str) -> bool:
    """Whether a file is one line with a board's rows, and more after them."""
    # Only ASCII signs are looked at, so any encoding will do.
    text = data if isinstance(data, str) else data.replace(b"\0", b"").decode("ascii", "ignore")
    return re.fullmatch(r"(cgp )?[^\s{/]*/\S* +\S.*", text.strip()) is not None


def read_cgp_rules(
    line: str | bytes, *, tile_set: TileSet | None = None, encoding: str | None = None
) -> Rules:
    """Return the FISF's rules, changed by the operations of a CGP line.

    Those are `ld` or `lex`, `bdn`, `bb`, `cr`, `etl`, `mcnz`, and `tmr` with `ti` and `to`. As
    CGP specifies, six scoreless turns end the game by default. With no `to`, overtime has no limit.

    Raises:
        BadNotationError: The line is not a position, or an operation has a value that is unknown.
    """
    rows, *_, operations = _fields(line, encoding)
    layout = _layout(rows, operations)
    rules = Rules(layout=layout, tile_set=tile_set or _tile_set(operations, layout))
    for bonus in _numbers(operations, "bb"):
        rules = evolve(rules, bingo_bonus=bonus)
    for minimum in _numbers(operations, "etl"):
        rules = evolve(rules, exchange_minimum=minimum)
    for turns in _numbers(operations, "mcnz") or [_SCORELESS_LIMIT]:
        rules = evolve(rules, blockage=BlockageRule(turns=turns, counts_exchanges=True))
    if times := _numbers(operations, "tmr"):
        overtime = next((x * MILLISECOND for x in _numbers(operations, "to")), LONGEST_TIME)
        total, increment = max(1, *times), next(iter(_numbers(operations, "ti")), 0)
        clock = ClockRule(
            total=total * MILLISECOND, overtime=overtime, increment=increment * MILLISECOND
        )
        rules = evolve(rules, clock=clock)
    challenge = operations.get("cr", "").lower()
    if challenge in CHALLENGES:
        return evolve(rules, challenge=CHALLENGES[challenge])
    if challenge not in ("", "void"):
        raise faults.BAD_OPERATION(text=f"cr {challenge}")
    return evolve(rules, open_dictionary=challenge == "void")


def write_cgp(game: Position | GameState | View | Scoresheet, *, rules: Rules | None = None) -> str:
    """Return a position as one line. A view or a scoresheet gives only the tiles that it has seen.

    Args:
        game: The position, or a state whose present position is meant.
        rules: The rules to state, as far as CGP can; by default, a state's own.
    """
    lexicon = ""
    if isinstance(game, GameState | View | Scoresheet):
        position, rules = game.position, rules or game.rules
        scoreless, lexicon = scoreless_turns(state_of(game)), state_of(game).lexicon_name
    else:
        position = check_type("game", game, Position)
        scoreless = position.idle_turns
    return cgp_line(position, check_optional("rules", rules, Rules), scoreless, lexicon)


def cgp_line(
    position: Position, rules: Rules | None, scoreless: int, lexicon: str, variant: str = ""
) -> str:
    racks = "/".join(map(str, position.racks))
    racks = getattr(position, "racks_text", "") or as_macondo_writes(racks, position.board.tile_set)
    fields = [position.board.text(), racks, "/".join(map(str, position.scores)), str(scoreless)]
    operations = dict(getattr(position, "operations", ()))
    for name, value in _equipment(position, lexicon):
        # With no rules to state, a line that was read is written back as it was.
        if name not in operations and (rules or not _is_as_read(position, operations)):
            operations[name] = value
    operations |= dict(_settings(position, rules, scoreless))
    operations |= {"var": variant} if variant else {}
    written = (printable(f"{name} {value}".strip()) + ";" for name, value in operations.items())
    return " ".join([*fields, *written])


def as_macondo_writes(tiles: str, tile_set: TileSet) -> str:
    """Drop the brackets of Catalan's NY, QU and L·L, which no other tiles could spell."""
    return re.sub(r"[][]", "", tiles) if tile_set.alphabet == CATALAN.alphabet else tiles


def scoreless_turns(state: BoardState) -> int:
    """Return the number of turns since the last play that stands, whatever the rules count."""
    count, rule = state.start[1].idle_turns, BlockageRule(counts_exchanges=True)
    before_play = count
    for event in state.tally.history:
        before_play = count if isinstance(event, Played) else before_play
        is_forced = isinstance(event, Passed) and event.reason == "clock"
        count = idle_turns_after(event, count, before_play, rule) + is_forced
    return count


def _equipment(position: Position, lexicon: str) -> Iterator[tuple[str, str]]:
    board = position.board
    yield "ld", names.name_of(board.tile_set) or "custom"
    if lexicon:
        yield "lex", re.sub(r"[^\w.-]+", "_", lexicon)
    if board.layout != STANDARD_LAYOUT:
        yield "bdn", names.layout_name(board.layout) or "custom"


def _is_as_read(position: Position, operations: dict[str, str]) -> bool:
    """Whether a position comes from a line, and has the tiles and the board that the line gives."""
    try:
        layout = _layout(position.board.text(), operations)
        equipment = layout, _tile_set(operations, layout)
    except ScrabbleError:
        return False
    is_read = bool(getattr(position, "racks_text", ""))
    return is_read and equipment == (position.board.layout, position.board.tile_set)


def _settings(
    position: Position, rules: Rules | None, scoreless: int
) -> Iterator[tuple[str, object]]:
    """Yield the operations for the clocks, and for each rule that is not CGP's default."""
    own = {} if rules is None else _rule_operations(rules, len(position.racks))
    if own and position.idle_turns < int(own["mcnz"]) <= scoreless:
        # These rules do not count every scoreless turn, and the game must not read as over.
        own["mcnz"] = str(int(own["mcnz"]) + scoreless - position.idle_turns)
    usual = _rule_operations(STANDARD_RULES, 2) | {"ti": "0", "to": _milliseconds(LONGEST_TIME)}
    changes = {name: value for name, value in own.items() if value != usual.get(name)}
    yield from (x for x in changes.items() if x[0] not in ("ti", "to"))
    if position.clocks:
        yield "tmr", "/".join(map(_milliseconds, position.clocks))
        yield from (x for x in changes.items() if x[0] in ("ti", "to"))


def _rule_operations(rules: Rules, seats: int) -> dict[str, str]:
    """Return all that CGP can say of some rules. It has no name for the FISF's challenge."""
    challenges = (name for name, rule in CHALLENGES.items() if rule == rules.challenge)
    operations = {
        "bb": str(rules.bonus(rules.most_playable)),
        "cr": "void" if rules.open_dictionary else next(challenges, ""),
        "etl": str(rules.exchange_minimum),
        "mcnz": str(rules.blockage.limit(seats)),
        "ti": _milliseconds(rules.clock.increment),
        "to": _milliseconds(rules.clock.overtime),
    }
    return {name: value for name, value in operations.items() if value}


def _milliseconds(time: timedelta) -> str:
    return str(time // MILLISECOND)


def _fields(line: str | bytes, encoding: str | None) -> tuple[str, str, str, str, dict[str, str]]:
    if not isinstance(line, str | bytes):
        raise BAD_TYPE(name="line", expected="str | bytes", found=type(line).__name__)
    if len(line) > _LONGEST_CGP:
        raise faults.RECORD_LINE_TOO_LONG(line=1, most=_LONGEST_CGP)
    text = " ".join(decode(line, encoding).split()).removeprefix("cgp ")
    match = _FIELDS.fullmatch(text)
    if match is None:
        raise faults.BAD_CGP(text=text)
    parts = (part.strip().partition(" ") for part in _OPERATION_BREAK.split(match[5] or ""))
    return match[1], match[2], match[3], match[4], {name: value for name, _, value in parts}


def _numbers(operations: dict[str, str], name: str) -> list[int]:
    if name not in operations:
        return []
    if not re.fullmatch(_NUMBERS, operations[name]):
        raise faults.BAD_OPERATION(text=f"{name} {operations[name]}")
    return [int(number) for number in operations[name].split("/")]


def _layout(rows: str, operations: dict[str, str]) -> Layout:
    if "bdn" not in operations:
        return SUPER_LAYOUT if rows.count("/") + 1 == SUPER_LAYOUT.height else STANDARD_LAYOUT
    if (layout := names.layout_named(operations["bdn"])) is None:
        raise faults.BAD_OPERATION(text=f"bdn {operations['bdn']}")
    return layout


def _tile_set(operations: dict[str, str], layout: Layout) -> TileSet:
    for name, look_up in (("ld", names.tile_set_named), ("lex", names.tile_set_of_lexicon)):
        if name in operations:
            if (tile_set := look_up(operations[name])) is None:
                raise faults.BAD_OPERATION(text=f"{name} {operations[name]}")
            is_super = name == "lex" and layout is SUPER_LAYOUT and tile_set is ENGLISH
            return SUPER_ENGLISH if is_super else tile_set
    return SUPER_ENGLISH if layout is SUPER_LAYOUT else FRENCH
