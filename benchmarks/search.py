"""Time rollouts and the endgame solver: `python benchmarks/search.py`.

docs/performance.md gives the method, and timing.py what `--against` expects of another engine.
"""

import argparse
import signal
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import timing
from perft_file import read_positions, write_positions, write_seeded_positions
from timing import Times, ask, compare, summary

from chevalet import BlockageRule, Board, GameState, Lexicon, Position, Rules, View
from chevalet.bots import solve_endgame
from chevalet.bots.endgame import search_position
from chevalet.bots.leaves import Leaves, table_for
from chevalet.bots.players import best_by, most_to_exchange
from chevalet.engine.evaluation import Judgement
from chevalet.engine.rollouts import Job
from chevalet.engine.simulation import rollout_threads

PARTS = ("rollouts", "threads", "endgames")
POSITIONS, CANDIDATES, ROLLOUTS, PLIES = 40, 10, 1000, 2
#: Two passes end the game, as they do in the files of endgames.
RULES = Rules(blockage=BlockageRule(rounds=1), going_out="double")


def game_of(cgp: str, lexicon: Lexicon) -> GameState:
    rows, racks = cgp.split()[:2]
    position = Position(Board.parse(rows), racks.split("/"))
    return GameState.new(RULES, lexicon, seed=0, position=position)


def roll(view: View, leaves: Leaves | None, threads: int) -> float:
    """Return the microseconds a rollout, setting up included."""
    table = table_for(leaves, view.board.tile_set)
    found = best_by(view, table, CANDIDATES, 0, most_to_exchange(view._state.tally))
    moves = [found.packed.at(index) for index in range(min(found.count, CANDIDATES))]
    guesses = range(ROLLOUTS // CANDIDATES)
    start = time.perf_counter()
    with rollout_threads(search_position(view), Judgement(table), PLIES, 0, threads) as simulate:
        simulate([Job(move, guesses) for move in moves])
    return 1e6 * (time.perf_counter() - start) / (len(moves) * len(guesses))


def time_rollouts(options: argparse.Namespace, lexicon: Lexicon, folder: Path) -> None:
    path = options.positions[0] if options.positions else write_seeded_positions(folder, lexicon)
    positions = [x for x in read_positions(path) if game_of(x.cgp, lexicon).bag_size > 14]
    positions = positions[:: len(positions) // POSITIONS][:POSITIONS]
    views = [game_of(position.cgp, lexicon).view(0) for position in positions]
    leaves = Leaves.load(options.leaves) if options.leaves else None

    def one_pass() -> Times:
        return [roll(view, leaves, 1) for view in views]

    print(f"{ROLLOUTS} rollouts of {PLIES} plies in each of {len(views)} positions")
    one_pass()
    if "rollouts" in options.only:
        request = "rollouts", write_positions(folder / "sample.tsv", positions), ROLLOUTS
        compare(options, "a rollout", one_pass, *request, passes=1)
    if "threads" in options.only:
        gains = []
        for _ in range(options.rounds):
            pairs = [(roll(view, leaves, 1), roll(view, leaves, 2)) for view in views]
            gains.append(sum(one for one, _ in pairs) / sum(two for _, two in pairs))
        print(f"  {'two threads':<22}{summary(gains, 2)} times as many")


def within(seconds: float, call: Callable[[], object]) -> object:
    """Stop a search as Ctrl-C would, since its own budget is in nodes."""
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        return call()
    except KeyboardInterrupt:
        return None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def our_endgames(games: list[GameState], seconds: float) -> list[tuple[float, ...]]:
    """Return for each game its CPU seconds, whether it was proven, and if so its nodes."""
    rows = []
    for game in games:
        start = time.process_time()
        solution = within(seconds, partial(solve_endgame, game, nodes=10**12))
        nodes = getattr(solution, "nodes", 0)
        rows.append((time.process_time() - start, getattr(solution, "is_proven", False), nodes))
    return rows


def time_endgames(options: argparse.Namespace, lexicon: Lexicon, path: Path) -> None:
    lines = [line for line in path.read_text().splitlines() if "/" in line]
    games = [game_of(line, lexicon) for line in lines]
    runs: dict[str, list[list[tuple[float, ...]]]] = {"ours": [], "other": []}
    for _ in range(options.rounds):
        runs["ours"].append(our_endgames(games, options.seconds))
        if options.against:
            numbers = ask(options.against, "endgames", path.resolve(), options.seconds)
            runs["other"].append(list(zip(*[iter(numbers)] * 4, strict=True)))
    print(f"{path.name}: {len(games)} endgames, {options.seconds} s each at most")
    for engine, rounds in runs.items():
        if rounds:
            proven = [[row for row in rows if row[1]] for rows in rounds]
            rates = [sum(x[2] for x in rows) / sum(x[0] for x in rows) for rows in proven if rows]
            seconds = summary([sum(row[0] for row in rows) for rows in rounds])
            print(f"  {engine:<8}{summary(list(map(len, proven)), 0)} proven | {seconds} CPU s")
            print(f"  {'':<8}{summary(rates or [0], 0)} nodes a second in those", flush=True)


def main() -> None:
    parser = timing.parser(__doc__, PARTS)
    add = parser.add_argument
    add("--leaves", type=Path, metavar="FILE", help="leave values; default: the bundled ones")
    add("--endgames", type=Path, nargs="+", default=[], metavar="FILE", help="one CGP a line")
    add("--seconds", type=float, default=5, help="the time allowed for an endgame")
    options = parser.parse_args()
    lexicon = timing.lexicon_of(options)
    if {"rollouts", "threads"} & set(options.only):
        with tempfile.TemporaryDirectory() as folder:
            time_rollouts(options, lexicon, Path(folder))
    for path in options.endgames if "endgames" in options.only else []:
        time_endgames(options, lexicon, path)


if __name__ == "__main__":
    main()
