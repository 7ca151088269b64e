"""Filling in what a table of slips says only once: a ditto mark, a move's number, a name."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise

from chevalet.core.player_names import name_key
from chevalet.records.slips.columns import WHO

Parts = dict[str, str]

_DITTOS = ('"', "'", "“", "”", "»", "〃", "id.", "idem")
_name_key = lru_cache(maxsize=16_384)(name_key)


def fill_in(rows: list[Parts]) -> None:
    """Complete the rows. One that would then be a player's second slip for a move stays short."""
    for above, own in pairwise(rows):
        own |= {part: above[part] for part, text in own.items() if text.lower() in _DITTOS}
    written = [dict(own) for own in rows]
    _fill_down(rows, ["move"])
    _fill_down(rows, who := [part for part in WHO if rows and part in rows[0]])
    _complete_names(rows, who)
    slips = Counter(_key(own, ["move", *who]) for own in rows if has_solution(own))
    for own, before in zip(rows, written, strict=True):
        if own != before and slips[_key(own, ["move", *who])] > 1:
            own |= {"move": ""} if not before["move"] else dict.fromkeys(who, "")


def has_solution(own: Parts) -> bool:
    return bool(own["word"] or own["reference"] or own["score"])


def _key(own: Parts, parts: list[str]) -> frozenset[tuple[str, str]]:
    return frozenset((part, _name_key(own[part])) for part in parts if own[part])


def _fill_down(rows: list[Parts], parts: list[str]) -> None:
    """Repeat cells that stand once above their rows. Among repeated ones, a gap is a mistake."""
    given = [key for own in rows if (key := _key(own, parts))]
    if 2 * len(given) <= len(rows) or len(set(given)) == len(given):
        for above, own in pairwise(rows):
            own |= {} if any(own[part] for part in parts) else {x: above[x] for x in parts}


def _complete_names(rows: list[Parts], who: list[str]) -> None:
    """Give a row that has part of a name and table the one whole that fits, or else that above."""
    keys = [_key(own, who) for own in rows]
    firsts = dict(zip(reversed(keys), reversed(rows), strict=True))
    having = defaultdict(set)
    for key in firsts:
        for cell in key:
            having[cell].add(key)
    fuller = {key: set.intersection(*(having[x] for x in key)) - {key} for key in firsts if key}
    wholes = {key: [x for x in fuller[key] if not fuller[x]] for key in fuller}
    above = frozenset[tuple[str, str]]()
    for own, key in zip(rows, keys, strict=True):
        fits = wholes.get(key, [])
        above = fits[0] if len(fits) == 1 else above if above in fits else key
        if fits:
            own |= {part: firsts[above][part] if above != key else "" for part in who}
