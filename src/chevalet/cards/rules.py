"""The settings of the card game, and its deck."""

from collections.abc import Mapping
from functools import lru_cache

from attrs import evolve, field, frozen

from chevalet._base.checks import number, of_type
from chevalet.core import FRENCH, Alphabet, Rack, Rules, TileSet, codes_of
from chevalet.core.rules import BlockageRule, ChallengeRule, as_bonus

HAND_SIZE = 7

#: How the card that multiplies by each factor is written, and what it costs if left unplayed.
_PREMIUM_SIGNS = {2: "²", 3: "³"}
_PREMIUM_COSTS = (10, 20)

_TEN_POINTS_ONCE = ChallengeRule(penalty=10, per_word=False, only_if_all_valid=True)
_THREE_ROUNDS = BlockageRule(rounds=3)


@frozen(kw_only=True)
class CardRules:
    """The settings of the card game. `CardRules()` is the game as sold.

    Attributes:
        tile_set: The letter cards.
        doubles: The number of double-word cards.
        triples: The number of triple-word cards.
        bingo_bonus: The bonus for playing seven letter cards, or a mapping as in `Rules`.
        exchange_minimum: The cards that the stock must hold for an exchange.
        challenge: What a wrong challenge costs: 10 points, once.
        blockage: When passes end the game. With the stock empty, one round always does.
        open_dictionary: Whether invalid words are refused outright, so that nothing is challenged.
        deck: Every card, as a tile set. On a rack the premium cards are `²` and `³`, and may be
            typed `2` and `3`.
    """

    tile_set: TileSet = field(default=FRENCH, validator=of_type(TileSet))
    doubles: int = field(default=8, validator=number(0, 100))
    triples: int = field(default=2, validator=number(0, 100))
    bingo_bonus: int | Mapping[int, int] = field(default=50, converter=as_bonus)
    exchange_minimum: int = field(default=7, validator=number(1, 1000))
    challenge: ChallengeRule = _TEN_POINTS_ONCE
    blockage: BlockageRule = _THREE_ROUNDS
    open_dictionary: bool = False

    deck: TileSet = field(init=False, eq=False, repr=False)
    _turn_rules: Rules = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        letters = self.tile_set
        counts = (*letters.counts, self.doubles, self.triples)
        values = (*letters.values, *_PREMIUM_COSTS)
        deck = TileSet(
            deck_alphabet(letters.alphabet), counts, values, name=f"{letters.name} cards"
        )
        turn_rules = Rules(
            tile_set=letters,
            rack_size=HAND_SIZE,
            bingo_bonus=self.bingo_bonus,
            exchange_minimum=self.exchange_minimum,
            challenge=self.challenge,
            blockage=self.blockage,
            open_dictionary=self.open_dictionary,
        )
        object.__setattr__(self, "deck", deck)
        object.__setattr__(self, "_turn_rules", turn_rules)


@lru_cache(maxsize=16)
def deck_alphabet(letters: Alphabet) -> Alphabet:
    """Return the letters followed by the premium cards, so that a letter keeps its code."""
    typed = {str(factor): sign for factor, sign in _PREMIUM_SIGNS.items()}
    signs = _PREMIUM_SIGNS.values()
    return evolve(letters, letters=(*letters.letters, *signs), folds=dict(letters.folds) | typed)


def shared_rules(rules: CardRules) -> Rules:
    """Return the settings that the classic game has too, in the form that the referee reads."""
    return rules._turn_rules


def premium_card(factor: int, letters: Alphabet) -> bytes:
    """Return the code of the card that multiplies by `factor`: nothing for 1."""
    return bytes([len(letters.letters) + factor - 1] if factor > 1 else [])


def split_hand(hand: Rack, letters: Alphabet) -> tuple[Rack, list[int]]:
    """Return a hand's letter cards, and the factor of each kind of premium card in it."""
    factors = [
        factor for factor in _PREMIUM_SIGNS if premium_card(factor, letters) in codes_of(hand)
    ]
    codes = bytes(code for code in codes_of(hand) if code <= len(letters.letters))
    return Rack(codes, letters), factors
