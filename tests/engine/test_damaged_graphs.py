"""Whatever the loader lets through must be safe to search. Most telling under AddressSanitizer."""

from random import Random

from chevalet._base.errors import ScrabbleError
from chevalet.engine.generator import find_moves
from chevalet.engine.plays import Plays
from chevalet.lexicon.graph import WordGraph

from .brute_force import brute_force
from .positions import random_position


def check_mutation(seed):
    """Return whether the damaged graph was accepted."""
    random = Random(seed)
    board, rack, lexicon, rules, _ = random_position(seed)
    data = bytearray(lexicon._graph.to_bytes())
    for _ in range(random.randint(1, 2)):
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
    try:
        graph = WordGraph.from_bytes(bytes(data))
    except ScrabbleError:
        return False
    words = list(graph)
    assert len(words) == len(graph)
    object.__setattr__(lexicon, "_graph", graph)
    found = find_moves(board, rack, lexicon, rules, 0)
    if graph.letters_used.bit_length() <= len(rack.alphabet.letters) + 1:
        plays = list(Plays(found))
        assert plays == brute_force(board, rack, {word for word in words if word[1:]}, rules)
    return True


def test_a_damaged_graph_is_refused_or_searched_exactly():
    assert 0 < sum(map(check_mutation, range(150))) < 150
