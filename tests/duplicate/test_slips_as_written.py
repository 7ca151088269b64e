"""A slip is marked for what it says, and never for more than it could make."""

from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from chevalet import Lexicon, Move, ScrabbleError
from chevalet.duplicate import DuplicateGame, Overrule, Slip
from tests.duplicate.support import entered, room
from tests.support import refused

WORDS = Lexicon.from_words(["DENOTES", "RETIREZ", "RE", "ET", "EN", "TE", "NE", "SE", "ES", "OR"])
#: RETIREZ makes 82 from G5 across, where it forms TO and IT, and 32 from G5 down.
GAME = entered("DEENOST", "H4 DENOTES", "EEIRRTZ", lexicon=WORDS)


@pytest.mark.parametrize("text", ["G5 RETIREZ 82", "G5 RETIREZ 80", "G5 RETIREZ"])
def test_a_play_that_forms_an_invalid_word_is_not_turned_round(text):
    mark = GAME.mark(text)
    assert (mark.points, mark.reason.code) == (0, "invalid-word")
    overruled = GAME.amend(2, Slip.parse(text), Overrule(0, "correct"), GAME.best_play())
    assert overruled.history[1].marks[0].points == 82


def test_it_is_turned_round_if_its_score_says_so():
    mark = GAME.mark("G5 RETIREZ 32")
    assert (mark.points, mark.reason.code) == (32, "reversed-reference")


def test_a_verdict_outlasts_the_same_slip_but_not_another():
    game = room(["H4 JOKER 58", None, Overrule(0, "correct")])
    for again in ("H4 JOKER 58", "joker h4 58"):
        assert game.amend(1, Slip.parse(again)).scores == (58, 0)
    assert game.amend(1, Slip.parse("H5 JOKER 42")).scores == (0, 0)


def test_a_verdict_gives_no_more_than_the_top_or_the_slip_itself():
    game = room(["H4 JOKER 58"])
    assert game.amend(1, Overrule(0, "correct", 58), Overrule(1, "correct", 40)).scores == (58, 40)
    for ruling, most in ((Overrule(0, "correct", 580), "58"), (Overrule(1, "warning", 41), "40")):
        with refused("score-above-top", f"at most {most}"):
            game.apply(ruling)
    with refused("score-above-top"):
        game.undo().apply(Overrule(1, "correct", 41))


@cache
def position(seed):
    lexicon = Lexicon.french()
    game = DuplicateGame.new("joker" if seed % 3 == 0 else "normal", lexicon, seed=seed)
    for _ in range(1 + 2 * seed):
        game = game.apply(game.best_play())
    return game


def score_where_it_says(game, reference, word):
    """Return the play and its score by the board alone, whatever its words and its tiles."""
    try:
        play = Move.parse(f"{reference} {word}", game.board)
        is_whole = str(play).upper() == f"{reference} {word}".upper()
        return (play, game.board.score(play).total) if is_whole else (None, None)
    except ScrabbleError:
        return None, None


@pytest.mark.bulk
@settings(max_examples=400)
@given(
    st.integers(0, 5),
    st.integers(0, 10**6),
    st.integers(-1, 1),
    st.integers(-1, 1),
    st.booleans(),
)
@example(0, 0, 0, 0, True)
def test_a_slip_that_makes_its_score_where_it_says_is_marked_there(seed, rank, down, along, turn):
    game = position(seed)
    plays = game.legal_plays()
    real = plays[rank % len(plays)]
    reference, word = str(real).split()
    letter, number = (
        chr(ord(reference.strip("0123456789")) + down),
        int(reference.strip("ABCDEFGHIJKLMNO")) + along,
    )
    reference = f"{letter}{number}" if reference[0].isalpha() != turn else f"{number}{letter}"
    play, there = score_where_it_says(game, reference, word)
    for claimed in (there, real.score, real.score + 1, None):
        mark = game.mark(Slip(word, reference, claimed))
        assert 0 <= mark.points <= game.best_play().score
        if play and claimed == there and mark.play:
            assert mark.play.squares == play.squares
        assert mark.play is None or mark.play in plays or len(mark.play.squares) == 1
