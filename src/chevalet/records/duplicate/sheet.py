"""A Duplicate sheet as it was written, right or wrong."""

from collections.abc import Iterable

from attrs import field, frozen

from chevalet.core import Board, Play, Rules, ScrabbleError, TileSet
from chevalet.duplicate import Draw, DuplicateGame, Formula, Impose
from chevalet.lexicon import Lexicon
from chevalet.records.duplicate import faults
from chevalet.records.duplicate.move import Room, SheetMove
from chevalet.records.duplicate.replay import Guess, best_guess, likely_formulas, tiles_for
from chevalet.records.report import Finding


@frozen
class SheetStep:
    """The game after one move of a sheet.

    Attributes:
        board: The board.
        play: The tiles just placed; None at the start, or if the word could go nowhere.
        line: The word's line in the file.
    """

    board: Board
    play: Play | None
    line: int


@frozen(repr=False)
class Sheet:
    """A Duplicate game as a club's sheet tells it. Get one from `read`; check it with `validate`.

    Two sheets are equal when they say the same things, whatever their layout and encoding.

    Attributes:
        moves: The moves, in order.
        title: The text above them, on one line.
        total: The total written below them, if any.
        last_draw: A draw that follows the last word, if any.
        total_line: The total's line in the file.
        findings: The remarks made while reading.
        source: The text of each line, or of each row of a workbook, to quote beside a finding.
    """

    moves: tuple[SheetMove, ...] = ()
    title: str = field(default="", kw_only=True)
    total: int | None = field(default=None, kw_only=True)
    last_draw: str = field(default="", kw_only=True)
    total_line: int = field(default=0, eq=False, kw_only=True)
    findings: tuple[Finding, ...] = field(default=(), eq=False, kw_only=True)
    source: tuple[str, ...] = field(default=(), eq=False, kw_only=True)
    _room: Room | None = field(default=None, eq=False, kw_only=True)

    def replay(
        self, *, rules: Formula | Rules | None = None, tile_set: TileSet | None = None
    ) -> tuple[SheetStep, ...]:
        """Return the game step by step: index 0 is the empty board, and `n` follows move `n`.

        The options are those of `validate`. A faulty move is placed where `validate` finds that
        the rest of the sheet puts it.
        """
        game = self._guess(rules, tile_set)
        first, *boards = *(step.board for step in game.steps), game.board
        steps = zip(boards, game.steps, strict=True)
        later = (SheetStep(board, step.reading.play, step.move.line) for board, step in steps)
        return SheetStep(first, None, 1), *later

    def to_game(
        self,
        lexicon: Lexicon,
        *,
        players: int | Iterable[str] | None = None,
        rules: Formula | Rules | None = None,
        tile_set: TileSet | None = None,
    ) -> DuplicateGame:
        """Return the game with the sheet's draws and tops. Add slips to it by `amend`.

        A top that the lexicon lacks or would beat is imposed. With no `players` there is one,
        unless the sheet is a save of Eliot's: its players then come with their tables, slips and
        marks. The other options are those of `validate`.

        Raises:
            BadFileError: A move has no draw, or cannot be played. The error names its line.
        """
        guess = self._guess(rules, tiles_for(lexicon, rules, tile_set))
        room = self._room if players is None and self._room and self._room.players else None
        players, tables = (room.players, room.tables) if room else (players, None)
        seated = 1 if players is None else players
        game = DuplicateGame.new(guess.stock.formula, lexicon, players=seated, tables=tables)
        for move, _, _, reading in guess.steps:
            line = move.draw_line
            try:
                if not move.draw:
                    raise faults.NO_DRAW(word=move.word)
                game = game.apply(Impose(Draw.parse(move.draw, tile_set=game.board.tile_set)))
                line = move.line
                game = game.apply(Impose(reading.play or f"{move.reference} {move.word}"))
                game = room.with_entries(game) if room else game
            except ScrabbleError as problem:
                raise faults.SHEET_UNPLAYABLE(line=line or move.line, detail=problem) from None
        return game

    def _guess(self, rules: Formula | Rules | None, tile_set: TileSet | None) -> Guess:
        formulas = likely_formulas(self.moves, self.title, rules, tile_set)
        return best_guess(self.moves, self.total, self.total_line, list(formulas))

    def __repr__(self) -> str:
        return f"<Sheet of {len(self.moves)} moves>"
