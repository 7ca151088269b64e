"""Replaying a sheet: the search for the game that explains it with the fewest faults.

A sheet may not name its formula or mark its blanks, and a wrong reference may show only some moves
later. So guesses are extended cheapest first. A sound sheet is replayed once, straight through.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from attrs import evolve

from chevalet._base.checks import check_optional
from chevalet._base.translation import Phrase
from chevalet.core import STANDARD_RULES, Board, Rack, Rules, ScrabbleError, TileSet
from chevalet.core.board import overwrite
from chevalet.core.names import tile_set_of_list
from chevalet.duplicate import faults as draw_faults
from chevalet.duplicate.draws import Draw, Stock
from chevalet.duplicate.formula import FORMULAS, Formula
from chevalet.lexicon import Lexicon
from chevalet.lexicon.languages import foreign_tiles
from chevalet.records.duplicate.faults import WRONG_REFERENCE
from chevalet.records.duplicate.move import SheetMove, remark
from chevalet.records.duplicate.readings import ERROR, Reading, Readings
from chevalet.records.faults import WRONG_SCORE, WRONG_TOTAL
from chevalet.records.report import Finding

# Each miscount doubles the totals that could follow.
_MOST_ACCEPTED = 64
_WRONG_TOTAL_OF_ONE = evolve(
    WRONG_TOTAL, text=Phrase("The total should be {computed}, not {recorded}.")
)

#: How many of a game's first draws show their usual size.
_FULL_DRAWS = 9
_WARNING = 10
_TILES_UNTOUCHED = (WRONG_SCORE.code, WRONG_REFERENCE.code)
#: How many guesses at one move are tried, while they suppose few errors and once they do not.
_WIDE, _NARROW, _FEW_ERRORS = 12, 2, 5 * ERROR
#: Past this many, the sheet is beyond repair, and the rest of it is taken as written.
_MOST_CORRECTIONS, _MOST_GUESSES = 400, 5000


class Totals(NamedTuple):
    """The totals that a sheet may show at this point.

    Attributes:
        terms: The last total written, then the true scores since.
        accepted: Their sum, and any other that an earlier fault explains.
        computed: The sum of all the true scores.
    """

    terms: tuple[int, ...] = ()
    accepted: frozenset[int] = frozenset([0])
    computed: int = 0

    def add(self, computed: int, recorded: int | None) -> "Totals":
        scores = {computed, computed if recorded is None else recorded}
        sums = sorted({total + score for total in self.accepted for score in scores})
        terms, overall = (*self.terms, computed), self.computed + computed
        return Totals(terms, frozenset([*sums[:_MOST_ACCEPTED], sum(terms), overall]), overall)

    def check(self, total: int | None) -> tuple["Totals", ScrabbleError | None]:
        """Return the totals once a total is written, and that total's fault if it has one."""
        if total is None:
            return self, None
        if total in self.accepted:
            return Totals((total,), frozenset([total, self.computed]), self.computed), None
        due = sum(self.terms)
        arithmetic = "+".join(map(str, self.terms))
        wrong = WRONG_TOTAL if len(self.terms) > 1 else _WRONG_TOTAL_OF_ONE
        fault = wrong(recorded=total, computed=due, arithmetic=f"{arithmetic} = {due}")
        return Totals((total,), self.accepted | {total}, self.computed), fault


class GuessedMove(NamedTuple):
    """A move as a guess has it: the board before, the draw if it is sound, and the play."""

    move: SheetMove
    board: Board
    rack: Rack | None
    reading: Reading


class Guess(NamedTuple):
    """One way to read a sheet so far. `is_exact` is whether the tiles left are still known."""

    cost: int
    board: Board
    stock: Stock
    totals: Totals = Totals()
    steps: tuple[GuessedMove, ...] = ()
    findings: tuple[Finding, ...] = ()
    is_exact: bool = True


def best_guess(
    moves: Sequence[SheetMove], total: int | None, total_line: int, formulas: Sequence[Formula]
) -> Guess:
    """Return the cheapest guess at a whole sheet. Of equal formulas, the first is preferred."""
    queue: list[tuple[int, int, int, Guess, bool]] = []
    order = count()

    def offer(guess: Guess, *, is_corrected: bool = False) -> None:
        if len(guess.steps) == len(moves):
            guess = _with_total(guess, total, total_line)
        floor = guess.cost + ERROR * is_corrected
        heappush(queue, (floor, -len(guess.steps), next(order), guess, is_corrected))

    for rank, formula in enumerate(formulas):
        board = Board(layout=formula.rules.layout, tile_set=formula.rules.tile_set)
        offer(Guess(rank, board, Stock.full(formula)))
    tried: Counter[tuple[Formula, int, bool]] = Counter()
    corrections = 0
    while True:
        floor, _, _, guess, is_corrected = heappop(queue)
        if len(guess.steps) == len(moves):
            return guess
        stage = (guess.stock.formula, len(guess.steps), is_corrected)
        tried[stage] += 1
        has_time = corrections < _MOST_CORRECTIONS and len(queue) < _MOST_GUESSES
        width = _WIDE if floor < _FEW_ERRORS else _NARROW
        if tried[stage] <= (width if has_time else 0 if is_corrected else 1):
            corrections += is_corrected
            for following in _following(guess, moves[len(guess.steps)], is_corrected):
                offer(following)
            if not is_corrected:
                offer(guess, is_corrected=True)


def _following(guess: Guess, move: SheetMove, is_corrected: bool) -> Iterator[Guess]:
    guess, rack, is_sound = _with_draw(guess, move)
    readings = Readings(move, guess.board, rack, is_sound, guess.stock.formula.rules)
    for reading in readings.corrected() if is_corrected else readings.as_written():
        step = GuessedMove(move, guess.board, rack if is_sound else None, reading)
        yield _with_total(_with_play(guess, step, rack), move.total, move.line)


def _with_draw(guess: Guess, move: SheetMove) -> tuple[Guess, Rack, bool]:
    """Check a draw. Return its tiles, or every tile left if it is unknown, and if it is sound."""
    stock = guess.stock
    if not move.draw:
        return guess, stock.tiles, False
    try:
        draw = Draw.parse(move.draw, tile_set=stock.formula.rules.tile_set)
    except ScrabbleError as problem:
        return _with_finding(guess, remark(move.draw_line, "syntax", problem)), stock.tiles, False
    if guess.is_exact and stock.ending():
        over = draw_faults.DUPLICATE_OVER()
        guess = _with_finding(guess, remark(move.draw_line, "ending", over, "warning"))
    for fault in stock.problems(draw):
        if _is_harmless(fault, draw, stock):
            guess = _with_finding(guess, remark(move.draw_line, "rack", fault, "warning"))
        elif guess.is_exact or fault.code != draw_faults.SHORT_DRAW.code:
            guess = _with_finding(guess, remark(move.draw_line, "rack", fault))
            return guess._replace(is_exact=False), draw.tiles, False
    return guess, draw.tiles, True


def _is_harmless(fault: ScrabbleError, draw: Draw, stock: Stock) -> bool:
    """Whether a fault is only a needless rejection, or a plus sign out of place."""
    if fault.code == draw_faults.WRONG_LEFTOVER.code and stock.leftover is not None:
        is_only_split = not draw.kept.lacks(stock.leftover) or not stock.leftover.lacks(draw.kept)
        return is_only_split and not draw.tiles.lacks(stock.leftover)
    return fault.code == draw_faults.LOST_LEFTOVER.code


def _with_play(guess: Guess, step: GuessedMove, rack: Rack) -> Guess:
    reading, board = step.reading, guess.board
    if reading.play is None:
        stock = evolve(guess.stock, number=guess.stock.number + 1)
    else:
        # An unknown draw stands as the whole stock itself: take it as just the tiles played.
        held = reading.play.tiles if rack is guess.stock.tiles else rack
        codes, stock = guess.stock.after(held, reading.play)
        board = overwrite(board, reading.play.squares, codes)
    is_exact = all(finding.code in _TILES_UNTOUCHED for finding in reading.findings)
    return Guess(
        guess.cost + reading.cost,
        board,
        stock if is_exact and step.rack else evolve(stock, leftover=None),
        guess.totals.add(reading.score, step.move.score),
        (*guess.steps, step),
        guess.findings + reading.findings,
        guess.is_exact and is_exact,
    )


def _with_total(guess: Guess, total: int | None, line: int) -> Guess:
    totals, fault = guess.totals.check(total)
    guess = guess._replace(totals=totals)
    return _with_finding(guess, remark(line, "score", fault)) if fault else guess


def _with_finding(guess: Guess, finding: Finding) -> Guess:
    cost = ERROR if finding.severity == "error" else _WARNING
    return guess._replace(cost=guess.cost + cost, findings=(*guess.findings, finding))


def tiles_for(
    lexicon: Lexicon | None, rules: Formula | Rules | None, tile_set: TileSet | None
) -> TileSet | None:
    """Return the tiles to read a sheet with: those given, or with no rules either, its list's."""
    own = foreign_tiles(lexicon)
    return tile_set or (None if rules else own)


def likely_formulas(
    moves: Sequence[SheetMove], title: str, rules: Formula | Rules | None, tile_set: TileSet | None
) -> dict[Formula, str | None]:
    """Return the formulas to try, likeliest first, each with its name unless the caller gave it."""
    named: dict[Formula, str | None]
    check_optional("tile_set", tile_set, TileSet)
    if isinstance(rules, Formula):
        named = {rules: None}
    elif rules is not None:
        named = {Formula(rules): None, Formula(rules, joker=True): "joker"}
    else:
        size = _usual_draw_size(moves[:_FULL_DRAWS], tile_set or STANDARD_RULES.tile_set)
        names = [name for name, formula in FORMULAS.items() if formula.rules.rack_size == size]
        # 7 et 8 with no play of eight tiles looks like 7 sur 8, and only the title can tell.
        words = re.sub(r"\W+", "-", title.lower())
        names.sort(key=lambda name: name.removesuffix("-joker") not in f"{words}-joker-normal")
        named = {FORMULAS[name]: name for name in names or ("normal", "joker")}
    if tile_set:
        return _with_tiles(named, tile_set)
    # Our titles end with the word list. Another may only seem to, so the scores decide.
    last = title.rpartition(" ")[2]
    if rules is None and last[-1:].isdigit() and (told := tile_set_of_list(last)):
        return _with_tiles(named, told) | named
    return named


def _with_tiles(named: dict[Formula, str | None], tile_set: TileSet) -> dict[Formula, str | None]:
    return {evolve(x, rules=evolve(x.rules, tile_set=tile_set)): name for x, name in named.items()}


def _usual_draw_size(moves: Sequence[SheetMove], tile_set: TileSet) -> int:
    sizes: Counter[int] = Counter()
    for move in moves:
        try:
            sizes[len(Draw.parse(move.draw, tile_set=tile_set).tiles)] += 1
        except ScrabbleError:
            continue
    return max(sorted(sizes), key=sizes.__getitem__, default=0)
