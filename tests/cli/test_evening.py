"""A whole evening of 20 tables and two games, against totals worked out here from the rules."""

import json
import random
from pathlib import Path
from typing import NamedTuple

import pytest
from lxml import html

from chevalet.duplicate import DuplicateGame

NAMES = [f"Joueur {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
LATE_UNTIL = 3


class Handed(NamedTuple):
    word: str
    reference: str
    claimed: int
    score: int
    fault: str = ""

    def __str__(self):
        return f"{self.reference} {self.word} {self.claimed}"


def a_slip(play, fault):
    reference, word = str(play).split()
    return {
        "": Handed(word, reference, play.score, play.score),
        "miscount": Handed(word, reference, play.score + 1, play.score, fault),
        "no place": Handed(word, "", play.score, play.score, fault),
        "no word": Handed("WWK", reference, 50, 0),
    }[fault]


def a_game(formula, lexicon, seed):
    """Return each move's draw, top and slips by table. The last table arrives late."""
    rng, game, moves = random.Random(seed), DuplicateGame.new(formula, lexicon, seed=seed), []
    while top := game.best_play():
        # An opening needs no reference and gets its best score, so only its top is handed in.
        plays = [top] if game.number == 1 else [top, *game.legal_plays()[:40]]
        faults = [""] * 10 + ["miscount"] * 3 + ["no word"] + ["no place"] * (game.number > 1)
        present = len(NAMES) - (formula == "normal" and game.number <= LATE_UNTIL)
        tables = [table for table in range(1, present + 1) if rng.random() < 0.95]
        slips = {table: a_slip(rng.choice(plays), rng.choice(faults)) for table in tables}
        moves.append((game.draw, top, slips))
        game = game.apply(top)
    return moves


def points(moves, table, free_warnings):
    for _, _, slips in moves:
        slip = slips.get(table, Handed("", "", 0, 0))
        free_warnings -= slip.fault == "miscount"
        costs = slip.fault == "no place" or (slip.fault == "miscount" and free_warnings < 0)
        is_solo = all(slip.score > other.score for at, other in slips.items() if at != table)
        yield max(0, slip.score - 5 * costs) + 10 * is_solo


def ranking(games):
    rows = []
    for table, name in enumerate(NAMES, start=1):
        first, second = list(points(games[0], table, 3)), list(points(games[1], table, 5))
        rows.append((sum(first + second), sum(second), second[::-1], name))
    return [(name, total) for total, _, _, name in sorted(rows, reverse=True)]


def script(games):
    """Yield what the arbiter types. One slip in 20 is wrong or forgotten until the very end."""
    rng, corrections = random.Random(0), []
    yield from (f"joueur {name}" for name in NAMES[:-1])
    for at, moves in enumerate(games, start=1):
        for number, (draw, top, slips) in enumerate(moves, start=1):
            if (at, number) == (1, LATE_UNTIL + 1):
                yield f"joueur {NAMES[-1]}"
            yield f"tirage {draw}"
            for table, slip in slips.items():
                if rng.random() < 0.05:
                    yield rng.choice([f"{table} {top} {top.score}", ""])
                    corrections.append(f"partie {at} coup {number} {table} {slip}")
                else:
                    yield f"{table} {slip}"
            yield f"top {top}"
        yield f"feuille partie{at}.txt"
        yield "nouvelle 7 et 8" * (at == 1)
    yield from corrections


def printed(path):
    rows = html.parse(path).xpath("(//table)[1]/tbody/tr")
    return [(row[1].text, int(row[2].text)) for row in rows]


@pytest.mark.bulk
def test_an_evening_gives_the_totals_of_the_rules_and_mark_agrees(
    lexicon, typing, run, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHEVALET_LEXICON", "french")
    games = [a_game("normal", lexicon, 7), a_game("7-et-8", lexicon, 8)]
    expected = ranking(games)
    best, total = expected[0]
    last = f"imprimer avant.html; pénalité {NAMES.index(best) + 1} 500 téléphone; imprimer"
    lines = "; ".join([*script(games), last])
    status, out, _ = typing(lines, "arbitrate", "soiree.json", "--lang", "fr")
    assert (status, out.count("La partie est terminée")) == (0, 2)
    assert all(text in out for text in ("Solo : +10", "Pénalité :", "coûte 5 points", "Zéro."))
    assert printed("avant.html") == expected
    assert printed("soiree.html") == [*expected[1:], (best, total - 500)]

    for at, moves in enumerate(games, start=1):
        rows = [
            f"{number};{NAMES[table - 1]};{slip.word};{slip.reference};{slip.claimed}"
            for number, (_, _, slips) in enumerate(moves, start=1)
            for table, slip in slips.items()
        ]
        Path(f"{at}.csv").write_text("\n".join(["Coup;Joueur;Mot;Réf.;Score", *rows]), "cp1252")
    status, out, _ = run("mark", "partie1.txt", "1.csv", "partie2.txt", "2.csv", "--json")
    marked = [(x["rank"], x["name"], x["total"]) for x in map(json.loads, out.splitlines())]
    assert (status, marked) == (0, [(rank, *x) for rank, x in enumerate(expected, start=1)])
