"""Small lexicons and positions for the Duplicate tests."""

from chevalet import Lexicon, Rules
from chevalet.core.tiles import TileSet
from chevalet.duplicate import Draw, DuplicateGame, Formula, Slip

WORDS = Lexicon.parse(
    """JOUER JOUERA JOUERAS JOUE JEU JE OU OR AS SA LA LE LES RAS SE ES EN NE ET TE RE UN NU AN
    MINEES SEMAINE MINE SEL SALE ETE TETE REA MOUFLAIT WALKOVER WALKOVERS WOOLMARK
    SONGERA""".replace(" ", "\n")
)


def entered(*actions, formula="normal", lexicon=WORDS, players=1):
    """Return a game with no seed after these actions. Text with no space is a draw."""
    game = DuplicateGame.new(formula, lexicon, players=players)
    tile_set = game.formula.rules.tile_set
    for action in actions:
        is_draw = isinstance(action, str) and " " not in action
        game = game.apply(Draw.parse(action, tile_set=tile_set) if is_draw else action)
    return game


def only(tiles, *, joker=False, rack_size=7):
    """Return a formula whose whole tile set is these French tiles."""
    french = Rules().tile_set
    counts = tuple(tiles.count(letter) for letter in ("?", *french.alphabet.letters))
    tile_set = TileSet(french.alphabet, counts, french.values)
    return Formula(Rules(tile_set=tile_set, rack_size=rack_size), joker=joker)


def topped(game):
    while top := game.best_play():
        game = game.apply(top)
    return game


#: Three moves whose tops make 40, 16 and 12. JEU makes 20 on the first, and 10 on the last.
MOVES = [("EJORUKW", "H4 JOUER"), ("KW+AEINS", "9H AS"), ("EIKNW+LU", "I3 LE")]


def room(*moves, players=2):
    """Return a game after the first of `MOVES`, given each one's slips by seat, and its actions."""
    game = entered(players=players)
    for number, ((draw, top), actions) in enumerate(zip(MOVES, moves, strict=False), start=1):
        entries = [
            Slip.parse(x, seat=seat) if isinstance(x, str) else x
            for seat, x in enumerate(actions)
            if x
        ]
        game = game.amend(number, Draw.parse(draw), *entries, top)
    return game


def reloaded(game):
    return type(game).from_json(game.to_json(), WORDS)
