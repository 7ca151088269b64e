"""A Duplicate game, as its arbiter sees it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

from attrs import evolve, field, frozen

from chevalet.core.bag import Seed, TileBag
from chevalet.core.board import Board, overwrite
from chevalet.core.checks import check_number, check_type
from chevalet.core.moves import Move, Play, ScoredPlay, as_move
from chevalet.core.picture import Pictured
from chevalet.core.rack import Rack
from chevalet.core.rules import Rules
from chevalet.core.squares import Notation
from chevalet.duplicate import faults, results
from chevalet.duplicate.dealer import Solver, deal
from chevalet.duplicate.draws import Draw, Stock
from chevalet.duplicate.formula import Formula, as_formula
from chevalet.duplicate.marking import Arbiter, with_solo
from chevalet.duplicate.results import DuplicateOutcome, Round, Standing
from chevalet.duplicate.slips import MOST_PLAYERS, Mark, Slip
from chevalet.duplicate.tops import by_score, in_preference
from chevalet.lexicon import Lexicon
from chevalet.movegen import Plays
from chevalet.turns.opening import seat_players


@frozen(repr=False, kw_only=True)
class DuplicateGame(Pictured):
    """A game in which every player has the same draw and board. Start one with `new`.

    A move is a draw, the players' slips, then the top, each given to `apply`. `print` draws it.

    Attributes:
        formula: The settings.
        lexicon: The valid words.
        players: The name of each seat.
        board: The tops placed so far.
        bag: The tiles neither on the board nor on the rack.
        draw: This move's draw; None when the game is over, or a draw must be entered.
        slips: Each seat's slip for this move, or None.
        history: The finished moves.
        outcome: How the game ended, or None while it goes on.
    """

    formula: Formula
    lexicon: Lexicon
    players: tuple[str, ...]
    board: Board
    bag: TileBag
    draw: Draw | None = None
    slips: tuple[Slip | None, ...]
    history: tuple[Round, ...] = ()
    outcome: DuplicateOutcome | None = None
    _stock: Stock
    _tops: tuple[ScoredPlay, ...] = field(default=(), eq=False)

    @classmethod
    def new(
        cls,
        formula: Formula | Rules | str,
        lexicon: Lexicon,
        *,
        players: int | Iterable[str] = 1,
        seed: Seed | None = None,
    ) -> Self:
        """Start a game.

        Args:
            formula: A `Formula`, a name from `FORMULAS`, or the `Rules` of a formula.
            lexicon: The valid words.
            players: Their number or their names.
            seed: What decides the draws. With none, each is entered by hand as a `Draw`.

        Raises:
            ScrabbleError: An argument makes no sense, or the lexicon has other letters.
        """
        formula = as_formula(formula)
        key = b"" if seed is None else TileBag.new(formula.rules.tile_set, seed=seed)._key
        return cls._start(formula, lexicon, players, key)

    @property
    def number(self) -> int:
        """The number of the move being played, from 1."""
        return self._stock.number

    @property
    def rack(self) -> Rack:
        """The tiles of the draw, or the leftover while there is no draw."""
        if self.draw:
            return self.draw.tiles
        return self.bag.tiles.lacks(self._stock.tiles)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total over the finished moves."""
        return results.totals(self.history, len(self.players))

    @property
    def top_total(self) -> int:
        """The sum of the tops placed."""
        return sum(move.score for move in self.history)

    def standings(self) -> tuple[Standing, ...]:
        """Return every player's results, best first."""
        return results.rank_players(self.history, self.players)

    def legal_plays(self) -> Plays:
        """Return every play of the draw, best first; none while there is no draw."""
        return self._solver().plays(self.draw.tiles if self.draw else "")

    def best_play(self) -> ScoredPlay | None:
        """Return the first of `tops`, or None while there is no draw."""
        return self._tops[0] if self._tops else None

    def tops(self) -> tuple[ScoredPlay, ...]:
        """Return the equal tops: first those that keep a blank, then those that end the game."""
        return self._tops

    def sub_tops(self) -> tuple[ScoredPlay, ...]:
        """Return the plays with the best score below the top's, in the same order of preference."""
        plays = next(islice(by_score(self.legal_plays(), self._stock), 1, None), [])
        return in_preference(plays, self._stock, self.rack)

    def rank(self, move: Move | ScoredPlay | str, *, notation: Notation = Notation.FRENCH) -> int:
        """Return a solution's place among all: one more than the plays that score higher.

        Raises:
            ScrabbleError: It is not a legal play of this draw.
        """
        arbiter = self._arbiter()
        play = check_type("move", as_move(move, self.board, notation), Play)
        score, rank = arbiter.score(play), 1
        for equals in by_score(self.legal_plays(), self._stock):
            if equals[0].score <= score:
                break
            rank += len(equals)
        return rank

    def mark(self, slip: Slip | str, *, notation: Notation = Notation.FRENCH) -> Mark:
        """Return the mark that a slip would get now, solo aside. Text is a slip from seat 0.

        Raises:
            ScrabbleError: There is no draw or no such seat, or the text is not a slip.
        """
        slip = Slip.parse(slip, notation=notation) if isinstance(slip, str) else slip
        seat = self._seat(check_type("slip", slip, Slip))
        return self._arbiter().mark(slip, results.warnings_given(self.history, seat))

    def apply(
        self,
        action: Draw | Slip | Move | ScoredPlay | str,
        *,
        notation: Notation = Notation.FRENCH,
    ) -> Self:
        """Return the game after a draw is entered, a slip is handed in or a top is placed.

        Placing a top, given as a play or its text, marks the slips and begins the next move.

        Raises:
            ScrabbleError: The draw breaks the rules, the play is not a top, there is no such
                seat, or it is not the time for this action.
        """
        if self.outcome:
            raise faults.DUPLICATE_OVER()
        if isinstance(action, Draw):
            return self._enter(action)
        arbiter = self._arbiter()
        if isinstance(action, Slip):
            seat = self._seat(action)
            return evolve(self, slips=(*self.slips[:seat], action, *self.slips[seat + 1 :]))
        return self._place(self._chosen_top(as_move(action, self.board, notation)), arbiter)

    def to_json(self) -> str:
        """Return the game as versioned JSON. It tells the draws to come, so keep it secret."""
        from chevalet.duplicate import saves

        return saves.save(self)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote, and replay it to check it.

        Raises:
            ScrabbleError: The save is damaged, impossible or of a newer version, or the game was
                played with another lexicon.
        """
        from chevalet.duplicate import saves

        return saves.load(text, lexicon, cls._start)

    def __str__(self) -> str:
        status = f"Move {self.number}: {self.draw or f'{self.rack}+…'}"
        return f"{self.board}\n\n{'Game over' if self.outcome else status}; top {self.top_total}"

    def __repr__(self) -> str:
        stage = "over" if self.outcome else f"at move {self.number}"
        return f"<DuplicateGame of {len(self.players)}, {stage}>"

    @classmethod
    def _start(
        cls, formula: Formula, lexicon: Lexicon, players: int | Iterable[str], key: bytes
    ) -> Self:
        """An empty key stands for draws entered by hand."""
        rules, stock = formula.rules, Stock.full(formula)
        names = seat_players(players, MOST_PLAYERS, fewest=1)
        rules.tile_set.alphabet._require(check_type("lexicon", lexicon, Lexicon).alphabet)
        return cls(
            formula=formula,
            lexicon=lexicon,
            players=names,
            board=Board(layout=rules.layout, tile_set=rules.tile_set),
            bag=TileBag(stock.tiles, key),
            slips=(None,) * len(names),
            stock=stock,
        )._begin_move()

    def _solver(self) -> Solver:
        return Solver(self.board, self.lexicon, self.formula.rules)

    def _arbiter(self) -> Arbiter:
        if self.draw is None:
            raise (
                faults.DUPLICATE_OVER() if self.outcome else faults.DRAW_AWAITED(number=self.number)
            )
        return Arbiter(self.formula, self.lexicon, self.board, self.draw.tiles)

    def _seat(self, slip: Slip) -> int:
        return check_number("seat", slip.seat, 0, len(self.players) - 1)

    def _begin_move(self) -> Self:
        """Deal, or end the game. With no seed, the deal only shows that some draw can be played."""
        ending = self._stock.ending()
        dealt = None if ending else deal(self._stock, self.bag, self._solver())
        if dealt is None:
            scores = self.scores
            best = max(scores)
            winners = tuple(seat for seat, score in enumerate(scores) if score == best)
            return evolve(self, outcome=DuplicateOutcome(ending or "no-play", winners))
        return self._with_draw(*dealt) if self.bag._key else self

    def _with_draw(self, draw: Draw, bag: TileBag, plays: Sequence[ScoredPlay]) -> Self:
        tops = in_preference(next(by_score(plays, self._stock)), self._stock, draw.tiles)
        return evolve(self, draw=draw, bag=bag, tops=tops)

    def _enter(self, draw: Draw) -> Self:
        if self.draw:
            raise faults.ALREADY_DRAWN(number=self.number)
        if problems := self._stock.problems(draw):
            raise problems[0]
        tiles = draw.tiles
        if not (plays := self._solver().tops(tiles)):
            raise faults.UNPLAYABLE_DRAW(draw=draw)
        after_rejection = draw.after_rejection or bool(tiles.lacks(self.rack))
        kept = Rack(b"", tiles.alphabet) if after_rejection else self.rack
        draw = Draw(kept, tiles - kept, after_rejection=after_rejection)
        return self._with_draw(draw, evolve(self.bag, tiles=self._stock.tiles - tiles), plays)

    def _chosen_top(self, move: Move) -> ScoredPlay:
        for top in self._tops:
            if top.move == move:
                return top
        if isinstance(move, Play):
            self._arbiter().score(move)
        raise faults.NOT_A_TOP(move=move, top=self._tops[0], score=self._tops[0].score)

    def _place(self, top: ScoredPlay, arbiter: Arbiter) -> Self:
        marks = [
            arbiter.mark(slip, results.warnings_given(self.history, seat) if slip else 0)
            for seat, slip in enumerate(self.slips)
        ]
        assert self.draw is not None
        move = Round(self.draw, top.move, top.score, with_solo(marks, self.formula))
        codes, stock = self._stock.after(arbiter.rack, top.move)
        return evolve(
            self,
            board=overwrite(self.board, top.move.squares, codes),
            bag=evolve(self.bag, tiles=stock.tiles - top.leave),
            draw=None,
            slips=(None,) * len(marks),
            history=(*self.history, move),
            stock=stock,
            tops=(),
        )._begin_move()
