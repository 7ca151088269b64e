import random
from itertools import permutations, product

import pytest

from chevalet import COMPILED, Lexicon, Notation, Pass, Play, ScrabbleError
from chevalet.cards import CardGame, CardPlay, CardRules, Table
from tests.support import refused

CHAT = Table.new().place("H8 CHAT")


@pytest.mark.parametrize("move", ["H8 CHAT", "H4 CHAT", "1A CHAT"])
def test_the_first_word_is_doubled_wherever_it_is_laid(move):
    assert Table.new().score(move).total == 18
    assert min(Table.new().place(move).board.tiles()) == (7, 7)


@pytest.mark.parametrize(
    ("move", "points", "left"),
    [
        ("H7 ACHATS", 11, "ACHATS"),
        ("11H TOUR", 4, "TOUR"),
        ("11H TOUR x2", 8, "TOUR"),
        ("11H TOUR ×2 H11", 8, "TOUR"),
        ("I10 SE", 6, "CHAT SE AS TE"),
        ("I10 SE x2 I10", 10, "CHAT SE AS TE"),
        ("I10 SE x2 H10", 8, "CHAT SE AS TE"),
        ("12H SOL", 13, "CHATS SOL"),
        ("12H SOL x3 H12", 39, "CHATS SOL"),
        ("12H SOL x3", 39, "CHATS SOL"),
        ("12H SOL x3 J12", 19, "CHATS SOL"),
        ("12H SoL", 12, "CHATS SoL"),
    ],
)
def test_what_a_play_after_chat_scores_and_leaves(move, points, left):
    assert CHAT.score(move).total == points
    assert CHAT.place(move).words() == tuple(left.split())


def test_a_word_that_would_be_left_in_part_stays_whole():
    table = CHAT.place("I10 SE")
    # Through one card of CHAT, of SE and of AS: all three go.
    assert table.place("11F ETTE").words() == ("ETTE",)
    stack = CHAT.place("I8 RASE").place("J10 EL")
    assert stack.words() == ("CHAT", "RASE", "EL", "CR", "HA", "ASE", "TEL")
    # CHAT and RASE each have two cards in the new words. They hold AS and TE, so EL stays too.
    assert stack.place("G8 OU").words() == ("OU", "CHAT", "RASE", "EL", "OCR", "UHA", "ASE", "TEL")


def test_the_bonus_is_added_after_the_premium_card():
    assert CHAT.score("11A SEMAINET x3").total == 9 * 3 + 50


def test_the_table_has_no_edge():
    table = CHAT
    for _ in range(30):
        last_card = max(table.board.tiles())
        across = len({row for row, _ in table.board.tiles()}) > 1
        reference = str(last_card) if across else f"{last_card.col + 1}{str(last_card)[0]}"
        table = table.place(f"{reference} .EMAINES")
    assert table.words() == ("SEMAINES",)


def test_the_table_draws_itself():
    table = CHAT.place("I10 SE")
    assert str(table).splitlines()[:5] == [
        "    6  7  8  9 10 11 12 13",
        " F  .  .  .  .  .  .  .  .",
        " G  .  .  .  .  .  .  .  .",
        " H  .  .  C  H  A  T  .  .",
        " I  .  .  .  .  S  E  .  .",
    ]
    assert (repr(table), repr(Table.new())) == ("<Table CHAT SE AS TE>", "<Table empty>")


def test_a_card_play_reads_back_from_its_text():
    play = CardPlay.from_play(Play.from_squares({"H12": "S"}, CHAT.board), premium=3, on="H9")
    assert (str(play), str(play.tiles)) == ("H8 CHATS x3 H9", "S³")
    assert CHAT.parse_move(play.text(notation=Notation.GCG), notation=Notation.GCG) == play
    assert (str(CHAT.parse_move("-a23")), CHAT.parse_move("-")) == ("-A²³", Pass())


@pytest.mark.parametrize(
    ("table", "move", "code"),
    [
        (Table.new(), "H8 CHAT x2", "premium-on-first-word"),
        (Table.new(), "H8 C", "one-letter"),
        (CHAT, "11H TOUR x2 H8", "premium-off-word"),
        (CHAT, "A1 LA", "not-connected"),
        (CHAT, "11H TOUR x2 there", "bad-square"),
        (CHAT, "pass x2", "bad-type"),
    ],
)
def test_a_bad_play_is_refused(table, move, code):
    with refused(code):
        table.place(move)


def brute_force(game):
    """Try every order of cards from every square, then every premium card on every card."""
    board, hand = game.table.board, list(game.racks[game.turn])
    letters = [card for card in hand if card not in "²³"]
    cards = board.tiles()
    starts = (
        [board.layout.start]
        if not cards
        else list(product(range(board.layout.height), range(board.layout.width)))
    )
    orders = {x for n in range(1, 4) for x in permutations(letters, n)}
    spelled = {y for x in orders for y in product(*("aest" if c == "?" else c for c in x))}
    near = {(r + i, c + j) for r, c in cards for i in range(-3, 2) for j in range(-3, 2)}
    found = set()
    for (row, col), (down, right), word in product(starts, [(0, 1), (1, 0)], spelled):
        if cards and ((row, col) in cards or (row, col) not in near):
            continue
        line = ((row + n * down, col + n * right) for n in range(12))
        play = Play.from_squares(
            dict(zip((x for x in line if x not in cards), word, strict=False)), board
        )
        try:
            score = game.table.score(play)
        except ScrabbleError:
            continue
        if all(x.word in game.lexicon for x in score.words):
            found.add((play, 1, score.total, frozenset()))
            for factor, on in product([2, 3], {at for x in score.words for at in x.squares}):
                if cards and "²³"[factor - 2] in hand:
                    through = frozenset(x.squares for x in score.words if on in x.squares)
                    extra = sum(x.points for x in score.words if x.squares in through)
                    found.add((play, factor, score.total + extra * (factor - 1), through))
    return found


@pytest.mark.parametrize("seed", range(4 if COMPILED else 1))
def test_the_generator_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    words = ["".join(x) for n in (2, 3) for x in product("AEST", repeat=n) if rng.random() < 0.5]
    racks = ["AST23KW", "EA?2QZX" if seed == 0 else "EAS2QZX"]
    game = CardGame.new(CardRules(), Lexicon.from_words(words), seed=seed, first=0, racks=racks)
    for _ in range(3):
        plays = game.legal_plays()
        listed = [
            (
                Play(x.move.squares, x.move._codes, x.move.alphabet),
                x.move.premium,
                x.score,
                frozenset(
                    w.squares for w in game.table.score(x).words if x.move.premium_on in w.squares
                ),
            )
            for x in plays
        ]
        assert len(listed) == len(set(listed)) > 0
        assert set(listed) == brute_force(game)
        assert [x.score for x in plays] == sorted((x.score for x in plays), reverse=True)
        assert game.best_play() == plays[0]
        move = rng.choice([x for x in plays if x.move.premium == 1]).move
        game = game.apply(move, draw="EST"[: move.count])
