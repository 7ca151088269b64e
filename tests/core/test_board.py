import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chevalet import (
    Board,
    Exchange,
    Layout,
    Lexicon,
    Move,
    Notation,
    Pass,
    Play,
    Rack,
    Rules,
    ScrabbleError,
    Square,
    Tile,
    best_play,
    legal_plays,
    presets,
)
from tests.support import refused

JOUER = Board().place("H4 JOUER")


@pytest.mark.parametrize(
    ("move", "points"),
    [
        ("H4 MINEES", 18), ("H2 SEMAINE", 70), ("H4 WHISKEY", 144), ("H3 OXYDIEZ", 140),
        ("H4 JOUER", 40), ("H8 JOUER", 26), ("H7 JOUER", 24), ("8D JOUER", 40), ("H4 JOUeR", 38),
        ("H8 la", 0), ("pass", 0),
    ],
)  # fmt: skip
def test_opening_scores(move, points):
    assert Board().score(move).total == points


def test_the_standard_board_has_its_premium_squares():
    premiums = [Board().layout.premium((row, col)) for row in range(15) for col in range(15)]
    assert [premiums.count(x) for x in [(2, 1), (3, 1), (1, 2), (1, 3)]] == [24, 12, 17, 8]
    rows = Board().layout.rows
    assert rows == rows[::-1] == tuple(map("".join, zip(*rows, strict=True)))


def test_the_two_notations_name_different_squares():
    french = Move.parse("H4 JOUER", Board())
    assert french.squares == tuple((7, col) for col in range(3, 8))
    assert Move.parse("8D JOUER", Board(), notation=Notation.GCG) == french
    assert Move.parse("H4 JOUER", Board(), notation=Notation.GCG).squares[0] == (3, 7)
    assert french.text(notation=Notation.GCG) == "8D JOUER"
    assert Square(7, 3).name(notation=Notation.GCG) == "D8"


@pytest.mark.parametrize(
    "text", ["H4 JOUERA", "H4 .....A", "H4 (JOUER)A", "H9 A", "9H A", "h 4  JOUerA", "H6 (.E)RÀ"]
)
def test_every_spelling_of_a_play_is_the_same_play(text):
    move = Move.parse(text, JOUER)
    assert move == Play.from_squares({"H9": "A"}, JOUER)
    assert (str(move), JOUER.score(move).total) == ("H4 JOUERA", 13)


def test_tiles_at_both_ends_make_one_word():
    move = Play.from_squares({(7, 8): "A", (7, 2): "E"}, JOUER)
    assert [word.word for word in JOUER.score(move).words] == ["EJOUERA"]
    assert (move.letters, move.tiles) == (("E", "A"), Rack.parse("AE"))


def test_a_score_is_itemised():
    score = JOUER.score("I7 SAK")
    assert str(score) == "SAK 1×2+1+10×2 = 23; ES 1+1×2 = 3; RA 1+1 = 2; total 28"
    assert score.words[1].squares == ((7, 6), (8, 6))
    assert str(Board().score("H2 SEMAINE")) == (
        "SEMAINE (1+1+2×2+1+1+1+1)×2 = 20; bonus 50; total 70"
    )


def test_word_premiums_multiply_each_other():
    board = Board.parse("1AAAAAA1AAAAAA1/" + "/".join(["15"] * 14))
    # Fifteen letters worth 1, on three triple-word squares.
    assert board.score("A1 E......E......E").total == 15 * 27


def test_a_blank_scores_nothing_but_takes_the_word_premium():
    assert Board().score("H4 jOUER").total == 8
    assert Board().place("H4 jOUER").score("H9 A").total == 5
    assert Board().place("H4 jOUER")["H4"] == Tile("J", 0, is_blank=True)


def test_the_bonus_follows_the_rules():
    assert Board().score("H2 SEMAINE", rules=Rules(bingo_bonus=35)).total == 55
    rules = Rules(rack_size=8, bingo_bonus={7: 50, 8: 75})
    assert Board().score("H2 SEMAINES", rules=rules).bonus == 75
    assert Rules(rack_size=5).bonus(5) == 50
    assert [Rules(rack_size=9).bonus(n) for n in range(6, 11)] == [0, 50, 50, 50, 0]


@pytest.mark.parametrize(
    ("board", "move", "code", "where"),
    [
        (Board(), "H12 JOUER", "off-board", "H16"),
        (Board(), "P8 LA", "off-board", "P8, P9"),
        (Board(), "H0 LA", "off-board", "(7, -1)"),
        (Board(), "A1 LA", "off-start", "H8"),
        (Board(), "H8 A", "one-letter", "H8"),
        (Board(), "H7 L.A", "square-empty", "H8"),
        (Board(), "H7 (L)A", "square-empty", "H7"),
        (Board(), "H4 JOU?R", "undeclared-blank", "H7"),
        (JOUER, "A1 LA", "not-connected", "A1, A2"),
        (JOUER, "H4 JOUAS", "square-taken", "H7, H8"),
        (JOUER, "H4 JOUER", "no-tiles", ""),
        (JOUER, {"H9": "A", "H11": "S"}, "gap", "H10"),
        (JOUER, {"I8": "A", "K8": "S"}, "gap", "J8"),
        (JOUER, {"H9": "A", "I10": "S"}, "not-in-line", "H9, I10"),
        (JOUER, {"H8": "A"}, "square-taken", "H8"),
        (JOUER, {(7, -1): "A"}, "off-board", "(7, -1)"),
        (JOUER, {"H9": "A", (7, 8): "S"}, "square-taken", "H9"),
        (JOUER, {"H9": "AS"}, "unknown-letter", "AS"),
        (JOUER, {(True, 8): "A"}, "bad-square", "True"),
        (JOUER, {"here": "A"}, "bad-square", "here"),
        (JOUER, {}, "no-tiles", ""),
        (Board(), "h4 jouer", "lower-case", "H4 JOUER"),
        (Board(), "h8 la", "lower-case", "H8 LA"),
        (Board(), "H4 Jouer", "lower-case", "H4 JOUER"),
        (Board(), "JOUER", "bad-move", "JOUER"),
        (Board(), "", "bad-move", ""),
        (Board(), "H4 JO(UER", "unknown-letter", "("),
        (Board(), "-0", "bad-number", "0"),
        (Board(), 3, "bad-type", "int"),
    ],
)
def test_a_bad_move_is_refused_with_its_place(board, move, code, where):
    with refused(code, where):
        board.place(Play.from_squares(move, board) if isinstance(move, dict) else move)


def test_a_row_does_not_wrap_round_to_the_next():
    board = Board(layout=Layout.plain(3, 3)).place("B1 LAS")
    assert [word.word for word in board.score("C1 E").words] == ["LE"]


def test_exchanges_and_passes_are_moves():
    moves = [Move.parse(text, Board()) for text in ("-kw?", "-3", "Passe", "-")]
    assert moves == [Exchange(Rack.parse("?KW")), Exchange(3), Pass(), Pass()]
    assert [str(move) for move in moves[:3]] == ["-KW?", "-3", "pass"]
    assert JOUER.place(moves[0]) == JOUER
    with refused("no-tiles"):
        Exchange(Rack.parse(""))


def test_a_digraph_takes_one_square():
    board = Board(tile_set=presets.SPANISH)
    with refused("one-letter"):
        board.place("H8 [CH]")
    move = Move.parse("8E PE[RR]O", board.place("H8 OS"))
    assert (move.letters, move.squares[-1], str(move)) == (("P", "E", "RR"), (6, 7), "8E PE[RR]O")
    with refused("other-alphabet"):
        JOUER.place(move)


def test_a_board_draws_and_rebuilds_itself():
    board = Board(layout=Layout("T.d .D. t.Q")).place("B2 lA")
    assert str(board) == "    1  2  3\n A  =  .  '\n B  .  l  A\n C  \"  .  ~"
    assert board.draw(notation=Notation.GCG).startswith("    A  B  C\n 1 ")
    assert repr(board) == "<Board french 3/1lA/3>"
    assert [eval(repr(x)) for x in (JOUER, Board())] == [JOUER, Board()]
    assert pickle.loads(pickle.dumps(JOUER)) in {JOUER}
    assert JOUER["A1"] is None


def test_a_bad_board_or_layout_is_refused():
    with refused("bad-row", "Row 2", "16"):
        Board.parse(Board().text().replace("15/15", "15/8A7", 1))
    for bad in (lambda: Board.parse("15"), lambda: Board(cells=bytes([40] * 225))):
        with refused("bad-board"):
            bad()
    with refused("bad-layout", "Row 2"):
        Layout("... .x.")
    with refused("off-board"):
        Layout("...", start="B1")
    with refused("off-board"):
        JOUER[-1, 0]


def test_an_error_pickles_and_speaks_both_languages():
    with refused("not-connected") as caught:
        JOUER.place("A2 LA")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error in {caught.value}
    assert error.squares == ((0, 1), (0, 2))
    assert "B1, C1 ne sont pas" in error.message(lang="fr", notation=Notation.GCG)


TILES = st.dictionaries(
    st.tuples(st.integers(6, 9), st.integers(5, 9)), st.sampled_from("AKZe"), min_size=1, max_size=2
)


@given(st.lists(TILES, min_size=20, max_size=30))
def test_transposing_a_game_changes_no_score(turns):
    def scores(flip):
        board = Board().place("8D JOUER" if flip else "H4 JOUER")
        for tiles in turns:
            move = Play.from_squares(
                {at[:: -1 if flip else 1]: x for at, x in tiles.items()}, board
            )
            try:
                yield board.score(move).total
                board = board.place(move)
            except ScrabbleError as error:
                yield error.code

    assert list(scores(False)) == list(scores(True))


@given(st.text("H48 JOUEr?.()[]-é\u0301ß\0", max_size=14))
def test_any_text_is_a_move_or_a_clear_error(text):
    try:
        move = Move.parse(text, JOUER)
    except ScrabbleError as error:
        assert str(error).isprintable()
    else:
        assert Move.parse(str(move), JOUER) == move


@pytest.mark.parametrize(("rules", "points"), [(presets.NASPA, 20), (presets.JUNIOR, 3)])
def test_the_usual_board_is_scored_by_the_tiles_and_squares_of_the_rules(rules, points):
    words = Lexicon.from_words(["WOK"])
    assert Board().score("H8 WOK", rules=rules).total == points
    assert best_play(Board(), "KOW", words, rules=rules).score == points
    assert set(legal_plays(Board(), "KOW", words, rules=rules).scores) == {points}


def test_rules_that_name_no_tiles_leave_a_board_its_own():
    assert Board(tile_set=presets.ENGLISH).score("H8 WOK", rules=Rules(bingo_bonus=35)).total == 20


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        (Board(tile_set=presets.DUTCH), presets.NASPA),
        (Board(layout=presets.SUPER_LAYOUT), presets.JUNIOR),
        (Board(), Rules(layout=presets.SUPER_LAYOUT)),
        (Board(), Rules(tile_set=presets.GERMAN)),
    ],
)
def test_a_board_and_rules_that_each_have_their_own_equipment_are_refused(board, rules):
    with refused("other-equipment"):
        board.score("H8 WOK", rules=rules)
    with refused("other-equipment"):
        best_play(board, "KOW", Lexicon.from_words(["WOK"]), rules=rules)


@pytest.mark.parametrize(
    ("tiles", "typed", "word", "points"),
    [(presets.GERMAN, "MAß", "MASS", 12), (presets.FRENCH, "CœUR", "COEUR", 16)],
)
def test_a_character_that_stands_for_two_tiles_is_no_blank(tiles, typed, word, points):
    board = Board(tile_set=tiles)
    assert Move.parse(f"H8 {typed}", board) == Move.parse(f"H8 {word}", board)
    assert board.score(f"H8 {typed}").total == points
