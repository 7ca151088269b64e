"""CGP: a position on one line."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import Self

from attrs import evolve, field, frozen

from chevalet.classic.game import GameState
from chevalet.classic.position import Position
from chevalet.classic.scoresheet import Scoresheet
from chevalet.core import FRENCH, Board, TileSet
from chevalet.core.checks import MILLISECOND, check_type
from chevalet.core.faults import BAD_TYPE
from chevalet.core.rules import STANDARD_RULES, BlockageRule, ChallengeRule, Rules
from chevalet.core.text import decode, printable
from chevalet.records import faults, names
from chevalet.records.gcg import LONGEST_LINE

_NUMBERS = r"-?[0-9]{1,13}(?:/-?[0-9]{1,13})*"
_FIELDS = re.compile(rf"(\S+) ([^\s/]*/\S*) ({_NUMBERS}) ([0-9]{{1,6}})(?:[ ;](.*))?")
# MAGPIE starts each operation with a dash instead of ending it with a semicolon.
_OPERATION_BREAK = re.compile(r";|(?:^| )-(?=[a-z])")

_CHALLENGES = {
    "single": ChallengeRule(penalty=0),
    "double": ChallengeRule(penalty=0, loses_turn=True),
    "5pt": ChallengeRule(penalty=5, to_player=True, only_if_all_valid=True),
    "10pt": ChallengeRule(penalty=10, to_player=True, only_if_all_valid=True),
}


@frozen(init=False, eq=False)
class _Annotated(Position):
    """A position that remembers how its line was written, only so as to write it back."""

    racks_text: str = field(init=False, repr=False)
    operations: tuple[tuple[str, str], ...] = field(init=False, repr=False)

    def __new__(cls, *_: object, **__: object) -> Self:
        # A changed copy, as `attrs.evolve` makes, remembers nothing.
        return object.__new__(cls)._remember("", ())

    def _remember(self, racks_text: str, operations: tuple[tuple[str, str], ...]) -> Self:
        object.__setattr__(self, "racks_text", racks_text)
        object.__setattr__(self, "operations", operations)
        return self

    def __eq__(self, other: object) -> bool:
        compared = attrgetter(*Position.__match_args__)
        return isinstance(other, Position) and compared(self) == compared(other)

    __hash__ = Position.__hash__


def read_cgp(
    line: str | bytes, *, rules: Rules | None = None, tile_set: TileSet | None = None
) -> Position:
    """Read a position: its board, racks, scores, scoreless turns and clocks.

    `write_cgp` gives back its other operations, known or not.

    Args:
        line: The CGP text.
        rules: Gives the layout and the tile set, in place of those that the line names.
        tile_set: The tiles. By default those of `ld` or `lex`, else the French ones.

    Raises:
        ScrabbleError: The line is not a position, or names tiles or a board that are unknown.
    """
    rows, racks, scores, idle_turns, operations = _fields(line)
    if rules is None and not names.is_standard_board(operations.get("bdn", "")):
        raise faults.BAD_OPERATION(text=f"bdn {operations['bdn']}")
    layout = check_type("rules", rules or STANDARD_RULES, Rules).layout
    tile_set = tile_set or (rules.tile_set if rules else _tile_set(operations))
    position = _Annotated(
        Board.parse(rows, layout=layout, tile_set=check_type("tile_set", tile_set, TileSet)),
        racks.split("/"),
        scores=map(int, scores.split("/")),
        idle_turns=int(idle_turns),
        clocks=[time * MILLISECOND for time in _numbers(operations, "tmr")],
    )
    kept = tuple((name, value) for name, value in operations.items() if name not in ("", "tmr"))
    return position._remember(racks, kept)


def read_cgp_rules(line: str | bytes, *, tile_set: TileSet | None = None) -> Rules:
    """Return the FISF's rules, changed by the operations of a CGP line.

    Those are `ld` or `lex`, `bb`, `cr`, `etl`, `mcnz`, and `tmr` with `to`.

    Raises:
        ScrabbleError: The line is not a position, or an operation has a value that is unknown.
    """
    operations = _fields(line)[-1]
    rules = Rules(tile_set=tile_set or _tile_set(operations))
    for bonus in _numbers(operations, "bb"):
        rules = evolve(rules, bingo_bonus=bonus)
    for minimum in _numbers(operations, "etl"):
        rules = evolve(rules, exchange_minimum=minimum)
    for turns in _numbers(operations, "mcnz"):
        rules = evolve(rules, blockage=BlockageRule(turns=turns, counts_exchanges=True))
    if times := _numbers(operations, "tmr"):
        overtime = sum(_numbers(operations, "to")) * MILLISECOND
        clock = evolve(rules.clock, total=max(1, *times) * MILLISECOND, overtime=overtime)
        rules = evolve(rules, clock=clock)
    challenge = operations.get("cr", "").lower()
    if challenge in _CHALLENGES:
        return evolve(rules, challenge=_CHALLENGES[challenge])
    if challenge not in ("", "void"):
        raise faults.BAD_OPERATION(text=f"cr {challenge}")
    return evolve(rules, open_dictionary=challenge == "void")


def write_cgp(game: Position | GameState | Scoresheet, *, rules: Rules | None = None) -> str:
    """Return a position as one line. A scoresheet gives only the tiles that everyone has seen.

    Args:
        game: The position, or a state whose present position is meant.
        rules: The rules to state, as far as CGP can; by default, a state's own.
    """
    if isinstance(game, GameState | Scoresheet):
        position, rules = game.position, rules or game.rules
    else:
        position = check_type("game", game, Position)
    fields = [
        position.board.text(),
        getattr(position, "racks_text", "") or "/".join(map(str, position.racks)),
        "/".join(map(str, position.scores)),
        str(position.idle_turns),
    ]
    stated = _operations(position, check_type("rules", rules or STANDARD_RULES, Rules))
    kept = dict(getattr(position, "operations", ()))
    operations = kept | {name: value for name, value in stated if name not in kept or rules}
    if "lex" in kept and "ld" not in kept and names.tile_set_of_lexicon(kept["lex"]):
        operations.pop("ld", None)
    written = (printable(f"{name} {value}".strip()) + ";" for name, value in operations.items())
    return " ".join([*fields, *written])


def _operations(position: Position, rules: Rules) -> Iterator[tuple[str, object]]:
    board, usual = position.board, STANDARD_RULES
    if board.tile_set != FRENCH:
        yield "ld", names.name_of(board.tile_set) or "custom"
    if board.layout != usual.layout:
        yield "bdn", "custom"
    if rules.bonus(rules.most_playable) != usual.bingo_bonus:
        yield "bb", rules.bonus(rules.most_playable)
    if rules.open_dictionary:
        yield "cr", "void"
    else:
        yield from (("cr", name) for name, rule in _CHALLENGES.items() if rule == rules.challenge)
    if rules.exchange_minimum != usual.exchange_minimum:
        yield "etl", rules.exchange_minimum
    if rules.blockage != usual.blockage:
        yield "mcnz", rules.blockage.limit(len(position.racks))
    if position.clocks:
        yield "tmr", "/".join(str(clock // MILLISECOND) for clock in position.clocks)
    if position.clocks and rules.clock.overtime:
        yield "to", rules.clock.overtime // MILLISECOND


def _fields(line: str | bytes) -> tuple[str, str, str, str, dict[str, str]]:
    if not isinstance(line, str | bytes):
        raise BAD_TYPE(name="line", expected="str | bytes", found=type(line).__name__)
    if len(line) > LONGEST_LINE:
        raise faults.LINE_TOO_LONG(line=1, most=LONGEST_LINE)
    text = " ".join(decode(line).split()).removeprefix("cgp ")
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


def _tile_set(operations: dict[str, str]) -> TileSet:
    for name, look_up in (("ld", names.tile_set_named), ("lex", names.tile_set_of_lexicon)):
        if name in operations:
            if (tile_set := look_up(operations[name])) is None:
                raise faults.BAD_OPERATION(text=f"{name} {operations[name]}")
            return tile_set
    return FRENCH
