"""The play generator.

A word is not grown letter by letter. The `board` is cut into `slots`, the words that the rack makes
with a slot's letters are looked up as anagrams (`candidates`, `anagrams`), and those that fit are
scored (`filler`). Each slot has a bound, so a search for the best skips most of them.
"""

from chevalet.movegen.generate import best_moves, best_play, legal_plays, top_plays
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.play_arrays import PlayArrays
from chevalet.movegen.plays import Plays

__all__ = [
    "LeaveTable",
    "PlayArrays",
    "Plays",
    "best_moves",
    "best_play",
    "legal_plays",
    "top_plays",
]
