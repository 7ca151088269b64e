"""Perft files: a header, then a CGP, its number of plays, their top and their sum, with tabs."""

from pathlib import Path
from typing import NamedTuple

from chevalet import Board, GameState, Lexicon, Rack, Rules

_GAMES = 40


class Position(NamedTuple):
    cgp: str
    expected: tuple[int, ...]

    def parse(self) -> tuple[Board, Rack]:
        """Make a new board each time, so that nothing can be remembered about it."""
        rows, racks = self.cgp.split()[:2]
        return Board.parse(rows), Rack.parse(racks.split("/")[0])


def read_positions(path: Path) -> list[Position]:
    rows = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    return [Position(cgp, tuple(map(int, figures))) for cgp, *figures in rows]


def write_positions(path: Path, positions: list[Position]) -> Path:
    rows = ["\t".join([cgp, *map(str, figures)]) for cgp, figures in positions]
    path.write_text("\n".join(["cgp\tplays\ttop\tscore_sum", *rows, ""]))
    return path


def write_seeded_positions(folder: Path, lexicon: Lexicon) -> Path:
    """Write every position of some top-score games."""
    positions = []
    for seed in range(_GAMES):
        game = GameState.new(Rules(), lexicon, players=2, seed=seed)
        while game.outcome is None:
            if scores := game.legal_plays().scores:
                racks = f"{game.racks[game.turn]}/{game.racks[1 - game.turn]}"
                cgp = f"{game.board.text()} {racks} 0/0 0"
                positions.append(Position(cgp, (len(scores), scores[0], sum(scores))))
            game = game.apply(game.best_play() or "pass")
    return write_positions(folder / "seeded.tsv", positions)
