"""The bots at the card game and at Junior, which have no leave values and no simulation."""

from collections.abc import Iterator
from random import Random

from chevalet.bots.skills import Skill
from chevalet.bots.tactics import most_to_exchange
from chevalet.cards import CardView
from chevalet.core import Exchange, Move, Pass, Rack, ScoredPlay, Seed
from chevalet.core.bag import derive_key
from chevalet.junior import JuniorView


def chance_for(view: CardView | JuniorView, seed: Seed) -> Random:
    """Return a source of chance that depends on the seed and the view alone."""
    return Random(derive_key(seed, f"bot {view.rack} {len(view.history)}"))


def moves_by_skill(
    skill: Skill | None, view: CardView | JuniorView, seed: Seed
) -> Iterator[ScoredPlay | Move]:
    """Yield one legal move or more, the player's choice first. With no skill, the top score."""
    chance = chance_for(view, seed)
    plays: Iterator[ScoredPlay] = iter(view.legal_plays())
    if skill:
        plays = skill.seen_first(plays, chance)
        if isinstance(view, CardView):
            plays = skill.known(plays, view.table.board, view.lexicon, view.bag_size)
    yield from plays
    if isinstance(view, JuniorView):
        others = [move for move in view.legal_moves() if isinstance(move, Move)]
        yield from chance.sample(others, len(others))
        return
    if "exchange" in view.open_actions and (most := most_to_exchange(view._state.tally)):
        yield Exchange(Rack(view.rack._codes[-most:], view.rack.alphabet))
    yield Pass()
