"""Ready-made rules, tile sets and layouts. Vary any rules with `attrs.evolve`."""

from datetime import timedelta

from attrs import evolve

from chevalet.core import STANDARD_RULES, Rules, layout, tiles
from chevalet.core.rules import BlockageRule, ChallengeRule, ClockRule

__all__ = [
    "BOX",
    "CATALAN",
    "DUTCH",
    "ENGLISH",
    "FAMILY",
    "FISF",
    "FRENCH",
    "GERMAN",
    "ITALIAN",
    "JUNIOR",
    "NASPA",
    "NORWEGIAN",
    "OPEN_DICTIONARY",
    "POLISH",
    "PORTUGUESE",
    "SLOVENE",
    "SPANISH",
    "STANDARD_LAYOUT",
    "SUPER_ENGLISH",
    "SUPER_LAYOUT",
    "SWEDISH",
    "WESPA",
]

FRENCH = tiles.FRENCH
"""The 102 French tiles."""
ENGLISH = tiles.ENGLISH
"""The 100 English tiles."""
GERMAN = tiles.GERMAN
"""The 102 German tiles, with Ä, Ö and Ü."""
SPANISH = tiles.SPANISH
"""The 100 Spanish tiles, with CH, LL, Ñ and RR."""
CATALAN = tiles.CATALAN
"""The 100 Catalan tiles, with Ç, L·L, NY and QU."""
POLISH = tiles.POLISH
"""The 100 Polish tiles."""
NORWEGIAN = tiles.NORWEGIAN
"""The 100 Norwegian tiles, with Æ, Ø and Å."""
SWEDISH = tiles.SWEDISH
"""The 100 Swedish tiles, with Å, Ä and Ö."""
SLOVENE = tiles.SLOVENE
"""The 100 Slovene tiles, with Č, Š and Ž."""
DUTCH = tiles.DUTCH
"""The 102 Dutch tiles."""
ITALIAN = tiles.ITALIAN
"""The 120 Italian tiles."""
PORTUGUESE = tiles.PORTUGUESE
"""The 120 Portuguese tiles, with Ç and three blanks."""
SUPER_ENGLISH = tiles.SUPER_ENGLISH
"""The 200 English tiles of the 21 by 21 board."""
STANDARD_LAYOUT = layout.STANDARD_LAYOUT
"""The 15 by 15 board."""
SUPER_LAYOUT = layout.SUPER_LAYOUT
"""The 21 by 21 board, with quadruple squares."""

FISF = STANDARD_RULES
"""French tournament rules. The organiser sets the time, so there is no clock until you add one."""

BOX = Rules(
    blank_in_draw="as-a", challenge=ChallengeRule(penalty=0), blockage=BlockageRule(rounds=2)
)
"""The rules in the French box: free challenges, and two rounds of passes end the game."""

FAMILY = Rules(
    blank_in_draw="wins",
    challenge=ChallengeRule(penalty=0),
    blockage=BlockageRule(rounds=2, counts_exchanges=True),
    exchange_order="return-first",
)
"""Family rules: free challenges, and two rounds with no word end the game."""

OPEN_DICTIONARY = Rules(open_dictionary=True)
"""FISF rules with invalid words refused outright and no challenges, as in most apps."""

JUNIOR = Rules(
    tile_set=evolve(FRENCH, values=(0, *[1] * len(FRENCH.alphabet.letters)), name="junior"),
    layout=layout.Layout.plain(STANDARD_LAYOUT.height, STANDARD_LAYOUT.width),
    bingo_bonus=0,
    challenge=ChallengeRule(penalty=0),
)
"""Junior's second game: no premium square, no bonus, free challenges, and 1 point a letter."""


def _english(challenge: ChallengeRule) -> Rules:
    return Rules(
        tile_set=ENGLISH,
        blank_in_draw="wins",
        challenge=challenge,
        blockage=BlockageRule(rounds=3, counts_exchanges=True),
        going_out="double",
        clock=ClockRule(total=timedelta(minutes=25), overtime=timedelta(minutes=10)),
    )


NASPA = _english(ChallengeRule(penalty=0, loses_turn=True))
"""North American rules: a wrong challenge loses a turn."""

WESPA = _english(ChallengeRule(penalty=5, to_player=True, only_if_all_valid=True))
"""World English rules: a wrong challenge gives the player 5 points a word."""

RULES_BY_NAME = {
    "fisf": FISF,
    "box": BOX,
    "family": FAMILY,
    "open-dictionary": OPEN_DICTIONARY,
    "junior": JUNIOR,
    "naspa": NASPA,
    "wespa": WESPA,
}
