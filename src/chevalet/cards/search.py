"""Finding plays: the shared generator places the letters, and premium cards are added here."""

from collections.abc import Iterator

from chevalet.cards.play import CardPlay
from chevalet.cards.rules import CardRules, split_hand
from chevalet.cards.table import Table, premium_spots, with_premium
from chevalet.core import Rack, ScoredPlay
from chevalet.core.placement import try_play
from chevalet.core.scoring import itemise
from chevalet.engine.generator import find_moves
from chevalet.engine.plays import Plays
from chevalet.lexicon import Lexicon
from chevalet.turns.move_lists import PlayList


def card_plays(
    table: Table, hand: Rack, lexicon: Lexicon, rules: CardRules, *, best_only: bool = False
) -> PlayList:
    """Return the plays best first, ties in the generator's order.

    A premium card is listed once for each set of words that it can multiply. With `best_only`,
    only the first is sure to be in its place.
    """
    board = table.board
    letters, factors = split_hand(hand, board.tile_set.alphabet)
    is_first_word = board.is_empty()
    if is_first_word:
        factors = []
    found: list[ScoredPlay] = []
    best = -1
    for plain in Plays(find_moves(board, letters, lexicon, rules._turn_rules, 0)):
        if best_only and plain.score * max(factors, default=1) <= best:
            break
        if is_first_word and plain.move.squares[0] != board.layout.start:
            continue
        for play, score in _with_each_premium(plain, table, factors, rules):
            found.append(ScoredPlay(play, score, hand - play.tiles))
            best = max(best, score)
    return PlayList(sorted(found, key=lambda play: -play.score))


def _with_each_premium(
    plain: ScoredPlay, table: Table, factors: list[int], rules: CardRules
) -> Iterator[tuple[CardPlay, int]]:
    yield CardPlay.from_play(plain.move), plain.score
    if factors:
        placement = try_play(table.board, plain.move)
        score, spots = itemise(placement, rules._turn_rules), premium_spots(placement)
        for factor in factors:
            for spot in spots:
                play = CardPlay.from_play(plain.move, premium=factor, on=spot)
                yield play, with_premium(score, play).total
