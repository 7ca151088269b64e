"""The engine's sizes, masks and units.

This module is never compiled. A name that is written `sizes.TILE_BITS` is a constant in C, from
sizes.pxd. One that is imported is a C variable where the importer's .pxd declares it.
"""

#: A packed tile, which is a letter in its low bits and then the bit of a blank.
TILE_BITS, TILE_MASK = 7, 127
LETTER_BITS, LETTER_MASK, BLANK = 6, 63, 64
#: The codes of a rack's tiles, and those of a board's.
CODES, BOARD_CODES = 64, 128
#: The tiles of the largest rack, the numbers of them from 0, and the ways to choose among them.
MOST_TILES, RACK_SIZES, SUBRACKS = 9, 10, 512
#: The bits of a key or a mask, and so the squares of the longest line.
WORD_BITS = 64
MOST_LINES, MOST_SEATS = 128, 4
#: No endgame line is followed further. It takes blank swaps or many lost turns to get there.
MOST_PLIES = 64

#: Equities are whole thousandths of a point, so that every platform ranks moves alike.
POINT = 1000
#: No equity is this far from 0: see the limits on tile values, premiums, bonuses and leaves.
ENDLESS = 2**44

#: The network is for this many kinds of tile and this rack, and has these layers.
KINDS, RACK = 27, 7
INPUTS, HIDDEN, SECOND = 136, 64, 16
#: The most moves that an evaluator reranks.
SHORTLIST = 10
#: A bonus in points that puts the plays that go out before all others, or as a penalty after them.
OUT_FIRST = 1_000_000
