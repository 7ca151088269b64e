import pickle
import struct
from random import Random

import pytest

from chevalet._base.errors import ScrabbleError
from chevalet.lexicon.graph import WordGraph

WORDS = [b"\1\2", b"\1\2\3", b"\2\2", b"\2\2\3", b"\x3f"]


def stored(*nodes):
    """The bytes of a graph whose nodes are each a mask, then its arcs."""
    masks = [mask for mask, *_ in nodes]
    arcs = [arc for _, *targets in nodes for arc in targets]
    return struct.pack(f"<II{len(masks)}Q{len(arcs)}I", len(masks), len(arcs), *masks, *arcs)


def refusal(data):
    with pytest.raises(ScrabbleError) as caught:
        WordGraph.from_bytes(data)
    return caught.value.code


@pytest.mark.parametrize("seed", range(10))
def test_a_graph_holds_its_words_in_order_and_no_others(seed):
    random = Random(seed)
    words = [bytes(random.choices([1, 2, 33, 63], k=random.randint(1, 5))) for _ in range(120)]
    kept = words[: 10 * seed]
    graph = pickle.loads(pickle.dumps(WordGraph.from_words(kept)))
    assert list(graph) == sorted(set(kept))
    assert len(graph) == len(set(kept))
    assert [word in graph for word in words] == [word in kept for word in words]


@pytest.mark.parametrize("word", [b"", b"\0", b"\1", b"\1\2\0", b"\x40", b"\x41\2", b"\xff"])
def test_a_prefix_or_a_stray_code_is_no_word(word):
    assert word not in WordGraph.from_words(WORDS)


def test_equal_endings_share_their_nodes_and_the_bytes_never_change():
    expected = stored((1,), (0b1001, 0), (0b100, 1), (2**63 + 0b110, 2, 2, 0))
    assert WordGraph.from_words(reversed(WORDS)).to_bytes() == expected


def test_a_graph_is_walked_node_by_node():
    graph = WordGraph.from_words(WORDS)
    node = graph.child(graph.root, 2)
    assert (graph.letters(node), graph.ends_word(node), graph.lengths(node)) == (
        0b100,
        False,
        0b110,
    )
    assert graph.nth_child(graph.root, 1) == node
    assert graph.child(node, 3) == -1
    assert graph.letters_used == 2**63 + 0b1110


@pytest.mark.parametrize("word", [b"", b"\1\0", b"\x40", b"\1" * 64])
def test_an_impossible_word_is_refused(word):
    with pytest.raises(ScrabbleError, match="1 to 63 letters"):
        WordGraph.from_words([word])


def test_a_graph_cut_anywhere_or_padded_is_refused():
    data = WordGraph.from_words(WORDS).to_bytes()
    assert {refusal(data[:size]) for size in range(len(data))} == {"graph-size"}
    assert refusal(data + bytes(4)) == "graph-size"


@pytest.mark.parametrize(
    ("nodes", "code"),
    [
        ([], "graph-size"),
        ([(1,), (0b110, 0)], "graph-size"),
        ([(1,), (0b10, 0, 0)], "graph-size"),
        ([(1,), (0b10, 1)], "graph-cycle"),
        ([(0b11, 1), (0b10, 0)], "graph-cycle"),
        ([(1,), (0b10, 2**32 - 1)], "graph-cycle"),
        ([(0,), (0b10, 0)], "graph-node"),
        ([(1,)], "graph-node"),
        ([(1,), *[(0b10, node) for node in range(64)]], "graph-node"),
        ([(1,), *[(0b110, node, node) for node in range(40)]], "graph-too-large"),
    ],
)
def test_a_graph_that_is_unsafe_to_walk_is_refused(nodes, code):
    assert refusal(stored(*nodes)) == code
