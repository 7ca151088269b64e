import re
from xml.etree import ElementTree

import pytest

from chevalet import Board, Challenge, Move, Notation, Position, Scoresheet, presets, render
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import DuplicateGame
from tests.support import WORDS, dealt, play, refused

HIGHLIGHT = "#ffd75e"


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture).iterfind("{*}text")]


def test_the_empty_board_shows_its_premiums_in_either_language():
    french, english = texts(render.svg(Board())), texts(render.svg(Board(), lang="en"))
    assert [french.count(x) for x in ("LD", "LT", "MD", "MT")] == [24, 12, 16, 8]
    assert english.count("TW") == 8
    assert (french[0], texts(render.svg(Board(), notation=Notation.GCG))[0]) == ("1", "A")


def test_tiles_show_their_values_and_a_blank_shows_none():
    shown = " ".join(texts(render.svg(Board().place("H4 JOUeR"), rack="K?")))
    assert "J 8 O 1 U 1 E R 1" in shown
    assert shown.endswith("K 10 ?")
    assert "L·L" in texts(render.svg(Board(tile_set=presets.CATALAN).place("H8 AL·LA")))


def test_the_last_play_is_highlighted_unless_it_was_withdrawn():
    game = dealt("JOUERKW", "AAAAAA").apply("H4 JOUER")
    assert game.apply("pass")._repr_svg_().count(HIGHLIGHT) == 5
    assert play(game, "pass", "H9 K", Challenge())._repr_svg_().count(HIGHLIGHT) == 0
    move = Move.parse("H8 LA", Board())
    assert render.svg(Board().place(move), last_play=move).count(HIGHLIGHT) == 2


def test_a_view_and_a_position_show_a_rack_but_a_game_does_not():
    game = dealt("JOUERKW", "")
    assert "W" in texts(game.view(0)._repr_svg_())
    assert "W" in texts(Position(Board(), ["W", ""])._repr_svg_())
    assert "W" not in texts(game._repr_svg_())


def test_the_other_games_draw_themselves():
    cards = CardGame.new(CardRules(), WORDS, seed=1, first=0, racks=["CHAT2EE", ""]).apply(
        "H8 CHAT"
    )
    assert cards.table._repr_svg_().count(HIGHLIGHT) == 4
    assert "²" in texts(cards.view(0)._repr_svg_())
    duplicate = DuplicateGame.new("normal", WORDS, seed=1)
    top = duplicate.best_play()
    assert duplicate.apply(top)._repr_svg_().count(HIGHLIGHT) == top.move.count
    with refused("bad-type"):
        render.svg("H4 JOUER")


@pytest.mark.parametrize("name", ["<script>", "=1+1", "a\nb", "\x1b[2J", '"&\ud800'])
def test_a_name_stays_plain_text(name):
    sheet = Scoresheet.new(players=[name, "B"])
    caption = ascii(name)[1:-1] + ": 0, B: 0"
    assert texts(render.svg(sheet).encode())[-1] == caption
    assert render.ansi(sheet).splitlines()[-1] == str(sheet).splitlines()[-1] == caption


def test_colour_is_laid_over_the_plain_drawing():
    board = Board().place("H4 JOUeR")
    coloured = render.ansi(board, rack="KW")
    bare = [line.rstrip() for line in re.sub(r"\x1b\[[0-9;]*m", "", coloured).splitlines()]
    assert bare == [*str(board).splitlines(), "K W"]
    assert coloured.count("\x1b[0m") == 225
