"""Single faults to seed in a sound record, each with the categories that may report it."""

import re
from itertools import pairwise

from attrs import evolve

from chevalet import Notation, ScrabbleError, records
from chevalet.records import Entry

TURNS = ("play", "pass", "exchange")


def rewritten(record, changes):
    """The record's text with some items replaced by any number of others."""
    items = [new for at, old in enumerate(record.items) for new in changes.get(at, [old])]
    return records.write(records.Record(tuple(items)))


def carried(record, at, points):
    """Every total of one player from `at` on, moved by some points."""
    nickname = record.items[at].nickname
    return {
        index: [evolve(item, total=item.total + points)]
        for index, item in enumerate(record.items)
        if index >= at and isinstance(item, Entry) and item.nickname == nickname
    }


def score_alone(record, at, random):
    entry = record.items[at]
    score = entry.score + random.choice([-10, -3, -1, 1, 2, 10])
    if entry.kind != "withdrawal" or (score and entry.score):
        return {at: [evolve(entry, score=score)]}
    return None


def total_alone(record, at, random):
    entry = record.items[at]
    return {at: [evolve(entry, total=entry.total + random.choice([-10, -1, 1, 2, 100]))]}


def total_carried(record, at, random):
    return carried(record, at, random.choice([-10, -1, 1, 2, 100]))


def score_carried(record, at, random):
    entry, points = record.items[at], random.choice([-1, 1, 2, 10])
    if entry.kind != "play":
        return None
    changes = carried(record, at, points)
    return changes | {at: [evolve(changes[at][0], score=entry.score + points)]}


def moved(record, at, random):
    entry = record.items[at]
    if entry.kind != "play":
        return None
    number, letter = int(re.search(r"\d+", entry.reference)[0]), entry.reference.strip("0123456789")
    across = entry.reference[0].isdigit()
    number, letter, across = random.choice(
        [
            (number, letter, not across),
            (number + random.choice([-1, 1, 20]), letter, across),
            (number, chr(max(65, ord(letter) + random.choice([-1, 1]))), across),
            (random.randint(1, 15), random.choice("ABCDEFGHIJKLMNO"), across),
        ]
    )
    return {at: [evolve(entry, reference=f"{number}{letter}" if across else f"{letter}{number}")]}


def misspelt(record, at, random):
    entry = record.items[at]
    if entry.kind != "play" or not re.fullmatch(r"[A-Za-z.]+", entry.tiles):
        return None
    index = random.randrange(len(entry.tiles))
    old = entry.tiles[index]
    new = random.choice([old.swapcase(), "", old * 2, random.choice("AEDBFXZ")])
    word = entry.tiles[:index] + new + entry.tiles[index + 1 :]
    return {at: [evolve(entry, tiles=word)]} if word else None


def off_the_rack(record, at, random):
    entry = record.items[at]
    played = [x for x in entry.tiles if entry.rack.count(x) == 1 and x.isascii() and x.isalpha()]
    if entry.kind != "play" or "." not in entry.tiles or not played or "[" in entry.rack:
        return None
    letter = random.choice(played)
    return {at: [evolve(entry, rack=entry.rack.replace(letter, "A" if letter == "E" else "E"))]}


def other_nickname(record, at, random):
    entry = record.items[at]
    others = sorted({x.nickname for x in record.entries} - {entry.nickname})
    return {at: [evolve(entry, nickname=others[0])]} if others and entry.kind in TURNS else None


def stranger(record, at, random):
    return {at: [evolve(record.items[at], nickname="nobody")]}


def garbled(record, at, random):
    entry = record.items[at]
    text = random.choice(["???", f"{entry.rack} 88 {entry.tiles} {entry.score:+} {entry.total}"])
    return {at: [Entry(entry.nickname, "unreadable", comment=text)]}


def left_out(record, at, random):
    """A missing turn shows at the next one, which takes its line. Points would show again."""
    if record.items[at].score:
        return None
    around = record.items[max(0, at - 1) : at + 2]
    if len(around) < 3 or not all(isinstance(x, Entry) and x.kind in TURNS for x in around):
        return None
    return {at: []} if all(a.nickname != b.nickname for a, b in pairwise(around)) else None


SLIPS = {
    score_alone: {"score"},
    total_alone: {"score"},
    total_carried: {"score"},
    score_carried: {"score"},
    moved: {"placement", "score"},
    misspelt: {"placement", "score"},
    off_the_rack: {"rack"},
    other_nickname: {"turn"},
    stranger: {"syntax"},
    garbled: {"syntax"},
    left_out: {"turn"},
}


def assert_reported_once(record, at, slip, random):
    """Seed a slip in a record as `write` lays it out. Return whether it made a fault there."""
    changes = slip(record, at, random)
    if changes is None:
        return False
    text, line = rewritten(record, changes), record.items[at].line
    if slip in (moved, misspelt) and _is_legal_and_scores_the_same(record, at, changes[at][0]):
        return False
    errors = records.validate(records.read(text)).errors
    assert [error.line for error in errors] == [line], text.splitlines()[line - 1]
    assert errors[0].category in SLIPS[slip]
    return True


def _is_legal_and_scores_the_same(record, at, entry):
    turn = sum(isinstance(item, Entry) and item.kind in TURNS for item in record.items[:at])
    board = records.replay(record)[turn].scoresheet.board
    try:
        score = board.score(f"{entry.reference} {entry.tiles}", notation=Notation.GCG)
    except ScrabbleError:
        return False
    return score.total == entry.score
