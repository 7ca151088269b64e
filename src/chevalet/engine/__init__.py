"""The play generator and the searches. They work on numbers alone, without the GIL.

A word is not grown letter by letter. The `board` is cut into `slots`, the words that the rack makes
with a slot's letters are looked up as anagrams (`candidates`, `anagrams`), and those that fit are
scored. Each slot has a bound, so a search for the best skips most of them.
"""
