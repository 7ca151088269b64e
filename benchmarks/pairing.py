"""Time the rounds of a Swiss with random results: `python benchmarks/pairing.py`."""

import time
from random import Random

from timing import summary

from chevalet.club import ClassicTournament


def slowest_round(players: int, rounds: int, seed: int) -> float:
    chance, times = Random(seed), []
    event = ClassicTournament.new({f"Player {x}": x for x in range(players)}, rounds=rounds)
    for number in range(1, rounds + 1):
        start = time.perf_counter()
        event = event.pair()
        times.append(time.perf_counter() - start)
        for game in (game for game in event.pairings(number) if game.second):
            event = event.enter(number, {x: chance.randint(300, 500) for x in game.players})
    return max(times)


if __name__ == "__main__":
    for players, rounds in ((128, 12), (1000, 10)):
        seconds = summary([slowest_round(players, rounds, seed) for seed in range(3)], 2)
        print(f"{players} players, the slowest of {rounds} rounds: {seconds} s", flush=True)
