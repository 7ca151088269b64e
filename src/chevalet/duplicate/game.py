"""A Duplicate game, as its arbiter sees it."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import islice
from typing import Self

from attrs import evolve, field, frozen

from chevalet.core import Notation, Pictured, Rack, Rules, Scene, storage
from chevalet.core.bag import KEY_SIZE, Seed, TileBag
from chevalet.core.board import Board, overwrite, unplayed_tiles
from chevalet.core.checks import check_number, check_type
from chevalet.core.faults import CLASHING_SETTINGS
from chevalet.core.moves import Move, Play, ScoredPlay, as_move
from chevalet.duplicate import faults, results, saves
from chevalet.duplicate.draws import Draw, Stock
from chevalet.duplicate.formula import Formula, as_formula
from chevalet.duplicate.marking import Arbiter, with_solo
from chevalet.duplicate.random_draws import PlayFinder, next_draw
from chevalet.duplicate.results import DuplicateOutcome, Round, Standing
from chevalet.duplicate.slips import MOST_PLAYERS, Mark, Slip
from chevalet.duplicate.tops import by_score, in_preference
from chevalet.lexicon import Lexicon
from chevalet.lexicon.saved import SavedLexicon
from chevalet.movegen import Plays
from chevalet.turns.order import seat_players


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
    _fingerprint: str
    _tops: tuple[ScoredPlay, ...] = field(default=(), eq=False)

    def __attrs_post_init__(self) -> None:
        """Refuse fields that do not go together, as `attrs.evolve` may give."""
        stock = self._stock
        rack = self._tops[0].move.tiles + self._tops[0].leave if self._tops else None
        marks = [self.slips, *(check_type("history", x, Round).marks for x in self.history)]
        agreements = {
            "formula": self.formula == stock.formula,
            "players": all(len(each) == len(self.players) for each in marks),
            "lexicon": getattr(self.lexicon, "fingerprint", None) == self._fingerprint,
            "history": len(self.history) + 1 == stock.number,
            "board": unplayed_tiles(check_type("board", self.board, Board)) == stock.tiles,
            "draw": rack == (self.draw and check_type("draw", self.draw, Draw).tiles),
            "bag": check_type("bag", self.bag, TileBag).tiles + self.rack == stock.tiles,
        }
        if names := tuple(name for name, agrees in agreements.items() if not agrees):
            raise CLASHING_SETTINGS(names=names)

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
        return self._finder().plays(self.draw.tiles if self.draw else "")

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
        saved = saves.SavedGame(
            self.formula,
            SavedLexicon(self.lexicon.name, self._fingerprint),
            self.players,
            self.bag._key,
            tuple(map(saves.saved_move, self.history)),
            str(self.draw) if self.draw else None,
            tuple(filter(None, self.slips)),
            self.scores,
        )
        return saves.write(saved)

    @classmethod
    def from_json(cls, text: str | bytes, lexicon: Lexicon) -> Self:
        """Read what `to_json` wrote, and replay it to check it.

        Raises:
            ScrabbleError: The save is damaged, impossible or of a newer version, or the game was
                played with another lexicon.
        """
        saved = saves.read(text, lexicon)
        with storage.replaying():
            if saved.key:
                check_number("len(key)", len(saved.key), KEY_SIZE, KEY_SIZE)
            game = cls._start(saved.formula, lexicon, saved.players, saved.key)
            for move in saved.moves:
                game = game._resume(move.draw, move.slips).apply(move.top)
                storage.expect("score", move.score, game.history[-1].score)
            game = game._resume(saved.draw, saved.slips)
            storage.expect("scores", saved.scores, game.scores)
        return game

    def _scene(self) -> Scene:
        last = self.history[-1].top.squares if self.history else ()
        return self.board._scene()._replace(last=last, rack=self.rack)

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
        """Return the game at its first move. With an empty key, draws are entered by hand."""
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
            fingerprint=lexicon.fingerprint,
        )._begin_move()

    def _resume(self, draw: str | None, slips: tuple[Slip, ...]) -> Self:
        """Bring a saved move to the point where its top is placed."""
        game = self
        if draw and not game.draw:
            game = game.apply(Draw.parse(draw, tile_set=game.formula.rules.tile_set))
        storage.expect("draw", draw, str(game.draw) if game.draw else None)
        return reduce(type(self).apply, slips, game)

    def _finder(self) -> PlayFinder:
        return PlayFinder(self.board, self.lexicon, self.formula.rules)

    def _arbiter(self) -> Arbiter:
        if self.draw is None:
            awaited = faults.DRAW_AWAITED(number=self.number)
            raise faults.DUPLICATE_OVER() if self.outcome else awaited
        return Arbiter(self.formula, self.lexicon, self.board, self.draw.tiles)

    def _seat(self, slip: Slip) -> int:
        return check_number("seat", slip.seat, 0, len(self.players) - 1)

    def _begin_move(self) -> Self:
        """Deal, or end the game. With no seed, the deal only shows that some draw can be played."""
        ending = self._stock.ending()
        dealt = None if ending else next_draw(self._stock, self.bag, self._finder())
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
        if not (plays := self._finder().tops(tiles)):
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
