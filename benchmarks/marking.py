"""Time marking a room of Duplicate players, then ten times as many: `python benchmarks/marking.py`.

It needs the `xlsx` extra.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook
from timing import summary

from chevalet import Lexicon, records
from chevalet.duplicate import DuplicateGame, Slip

MOVES = 25
ROOMS = (500, 5000)
RUNS = 3


def a_game(lexicon: Lexicon) -> list[DuplicateGame]:
    """Return the first seeded game of 25 moves, before each move and at its end."""
    for seed in count():
        games = [DuplicateGame.new("normal", lexicon, seed=seed)]
        while top := games[-1].best_play():
            games.append(games[-1].apply(top))
        if len(games) == MOVES + 1:
            break
    return games


def slips_for(game: DuplicateGame, players: int) -> list[Slip]:
    """Return slips among the 200 best plays. One in five is miscounted, misplaced or invalid."""
    rng, plays, slips = random.Random(game.number), game.legal_plays()[:200], []
    for seat in range(players):
        reference, word = str(play := rng.choice(plays)).split()
        faulty = [(word, reference, rng.randrange(99)), (word, None, play.score)]
        faulty.append(("".join(rng.sample(word, len(word))), reference, play.score))
        written = rng.choice(faulty) if rng.random() < 0.2 else (word, reference, play.score)
        slips.append(Slip(*written, seat=seat))
    return slips


def in_the_library(topped: DuplicateGame, slips: list[list[Slip]]) -> None:
    game = DuplicateGame.new("normal", topped.lexicon, players=len(slips[0]))
    for move, handed in zip(topped.history, slips, strict=True):
        game = game.amend(game.number, move.draw, *handed, move.top)
    game.standings()


def by_command(sheet: Path, slips: Path) -> None:
    command = [sys.executable, "-m", "chevalet", "mark", sheet, slips, "--lexicon", "french"]
    subprocess.run(command, check=True, capture_output=True)


def jobs(games: list[DuplicateGame], players: int, folder: Path) -> dict[str, Callable[[], None]]:
    slips = [slips_for(game, players) for game in games[:-1]]
    rows: list[list[object]] = [["Coup", "Joueur", "Mot", "Réf.", "Score"]]
    for number, handed in enumerate(slips, start=1):
        rows += [[number, f"Table {x.seat}", x.word, x.reference or "", x.score] for x in handed]
    sheet, text, workbook = (folder / f"{players}.{x}" for x in ("txt", "csv", "xlsx"))
    sheet.write_text(records.write(games[-1]), "utf-8")
    text.write_text("\n".join(";".join(map(str, row)) for row in rows), "utf-8")
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(workbook)
    return {
        "amend": partial(in_the_library, games[-1], slips),
        "mark, CSV": partial(by_command, sheet, text),
        "mark, xlsx": partial(by_command, sheet, workbook),
    }


def seconds(job: Callable[[], None]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def main() -> None:
    games = a_game(Lexicon.french())
    with TemporaryDirectory() as folder:
        small, large = (jobs(games, players, Path(folder)) for players in ROOMS)
        for name in small:
            runs = [(seconds(small[name]), seconds(large[name])) for _ in range(RUNS)]
            few, many = (summary(times, 2) for times in zip(*runs, strict=True))
            ratio = summary([after / before for before, after in runs])
            print(f"{name:<11} {ROOMS[0]}: {few} s | {ROOMS[1]}: {many} s | ratio {ratio}")


if __name__ == "__main__":
    main()
