"""Drawing at random until a draw is valid and can be played."""

from collections.abc import Iterator
from typing import NamedTuple

from chevalet.core import Board, Rack, Rules, TileBag
from chevalet.core.alphabet import AS_LETTERS
from chevalet.duplicate.draws import Draw, Stock, letters_of, shortfall
from chevalet.engine.plays import Plays, legal_plays, top_plays
from chevalet.lexicon import Lexicon

# After this many, a search takes over from random draws. It also tells when no draw would do.
_MOST_REJECTIONS, _MOST_UNPLAYABLE = 1000, 6


class PlayFinder(NamedTuple):
    """Finds the plays of any rack on one board."""

    board: Board
    lexicon: Lexicon
    rules: Rules

    def plays(self, rack: Rack | str) -> Plays:
        return legal_plays(self.board, rack, self.lexicon, rules=self.rules)

    def tops(self, rack: Rack) -> Plays:
        return top_plays(self.board, rack, self.lexicon, rules=self.rules)


def next_draw(stock: Stock, bag: TileBag, finder: PlayFinder) -> tuple[Draw, TileBag, Plays] | None:
    """Return the next draw with the bag left and its tops, or None if no draw can be played.

    The tiles come from `stock`; `bag` gives only the state of the random numbers.
    """
    minimum, nothing = stock.minimum(), Rack(b"", stock.tiles.alphabet)
    has_other_draws = len(stock.drawable()) > stock.draw_size()
    searched = _playable_starts(stock, finder)
    held: Rack | None = stock.leftover or nothing
    rejections = unplayable = 0
    while held is not None:
        drawn, bag = _fill(stock, held, bag)
        tiles = held + drawn
        if not shortfall(tiles, minimum):
            if tops := finder.tops(tiles):
                kept = nothing if rejections else held
                draw = Draw(kept, tiles - kept, after_rejection=rejections > 0)
                return draw, TileBag(stock.tiles - tiles, bag._key, bag._counter), tops
            unplayable += 1
        if not has_other_draws:
            break
        rejections += 1
        is_unlucky = rejections >= _MOST_REJECTIONS or unplayable >= _MOST_UNPLAYABLE
        held = next(searched, None) if is_unlucky else nothing
    return None


def _fill(stock: Stock, held: Rack, bag: TileBag) -> tuple[Rack, TileBag]:
    """Draw what makes `held` a whole draw."""
    rest = held.lacks(stock.drawable())
    at_random = letters_of(rest) if stock.formula.joker else rest
    blank = rest - at_random
    count = max(0, stock.draw_size() - len(held) - len(blank))
    drawn, bag = TileBag(at_random, bag._key, bag._counter).draw(count)
    return blank + drawn, bag


def _playable_starts(stock: Stock, finder: PlayFinder) -> Iterator[Rack]:
    """Yield the tiles of each play that the stock allows, made up to the minimum of each kind."""
    drawable = stock.drawable()
    alphabet, blanks = drawable.alphabet, drawable._codes.count(0)
    seen = set()
    for count in range(1, stock.formula.rules.most_playable + 1):
        # A rack of blanks finds every play of that length, whatever its letters.
        for play in finder.plays(Rack(bytes(count), alphabet)):
            letters = Rack(play.move._codes.translate(AS_LETTERS), alphabet)
            missing = drawable.lacks(letters)
            if len(missing) <= blanks and letters not in seen:
                seen.add(letters)
                needed = blanks if stock.formula.joker else len(missing)
                held = _with_minimum(letters - missing + Rack(bytes(needed), alphabet), stock)
                if len(held) <= stock.draw_size():
                    yield held


def _with_minimum(held: Rack, stock: Stock) -> Rack:
    minimum = stock.minimum()
    for code in held.lacks(stock.drawable())._codes[::-1]:
        more = held + Rack(bytes([code]), held.alphabet)
        if shortfall(more, minimum) < shortfall(held, minimum):
            held = more
    return held
