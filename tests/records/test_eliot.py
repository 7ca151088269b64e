import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import Lexicon, records

from .test_sheet_reading import moves_of
from .test_sheet_samples import check, found

MOVES = [("EJORUKW", "JOKER", "H4", 58), ("UW+AEINS", "NEWS", "9E", 45)]
SAVE = """\
<?xml version="1.0" encoding="UTF-8"?>
<EliotGame format="2">
  <Game>
    <Mode>arbitration</Mode>
    <Player id="0"><Name>Zoé</Name><Type>human</Type><TableNb>4</TableNb></Player>
    <Player id="1"><Name>Sud</Name><Type>human</Type><TableNb>2</TableNb></Player>
  </Game>
  <History>
    <Turn>
      <GameRack>EJORUKW</GameRack>
      <PlayerMove playerId="0" points="0" type="none" />
      <PlayerMove playerId="0" points="40" type="valid" word="JOUER" coord="H4" />
      <PlayerMove playerId="1" points="0" type="invalid" word="JOURE" coord="H4" />
      <MasterMove points="58" type="valid" word="JOKER" coord="H4" />
      <GameMove points="58" type="valid" word="JOKER" coord="H4" />
      <Warning playerId="0" />
    </Turn>
    <Turn>
      <GameRack>UW+AEINS</GameRack>
      <PlayerMove playerId="1" points="22" type="valid" word="JOKERS" coord="H4" />
      <Penalty playerId="1" points="-5" />
      <GameMove points="45" type="valid" word="NEWS" coord="9E" />
    </Turn>
    <Turn><GameRack>AIU+EFRT</GameRack></Turn>
  </History>
  <Statistics><GameStats totalScore="103" /></Statistics>
</EliotGame>
"""
TEXT = """\
Eliot 1.5

Game type: Duplicate
Player 0: Human

    N |   RACK   |    SOLUTION     | REF | PTS | P | BONUS
   ===|==========|=================|=====|=====|===|======
    1 |  EJORUKW | JOKER           |  H4 |  58 | 0 |
    2 | UW+AEINS | NEWS            |  9E |  45 | 0 |

   Total: 103

Rack 0: AIU
"""


@pytest.mark.parametrize("data", [SAVE, SAVE.encode("utf-8-sig"), SAVE.encode("utf-16"), TEXT])
def test_a_save_is_a_sheet(data):
    assert moves_of(data) == MOVES
    assert (check(data).status, check(data).recorded_scores) == ("valid", (103,))


def test_a_fault_is_at_its_line_of_the_save():
    assert found(check(SAVE.replace('"45"', '"46"').replace("103", "104"))) == [
        (22, "score", "wrong-score")
    ]


@pytest.mark.parametrize("words", [["JOUER", "JOKERS"], ["JOURE"]])
def test_its_players_keep_their_tables_and_marks_with_any_list(words):
    game = records.read(SAVE).to_game(Lexicon.from_words(["JOKER", "NEWS", *words]))
    standings = [(x.name, x.total, x.warnings) for x in game.standings()]
    assert (standings, game.tables) == ([("Zoé", 40, 1), ("Sud", 17, 0)], (4, 2))


def test_format_1_has_no_points_and_only_the_players_racks():
    old = re.sub(r' points="[0-9]+"|<Statistics>.*', "", SAVE).replace('format="2"', 'format="1"')
    old = old.replace("GameRack", "PlayerRack").replace("playerId", "playerid")
    assert (check(old).status, check(old).computed_scores) == ("valid", (103,))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (SAVE[:500], "bad-eliot-save"),
        (SAVE.replace('playerId="1"', 'playerId="7"'), "bad-eliot-save"),
        (SAVE.replace('format="2"', 'format="3"'), "eliot-too-new"),
        (SAVE.replace("arbitration", "freegame"), "eliot-free-game"),
        (TEXT.replace("Duplicate", "Free game"), "eliot-free-game"),
        (SAVE.replace("<Game>", "<a>" * 300), "nested-too-deep"),
        (SAVE + " " * 1_000_000, "record-too-large"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><EliotGame format="2">&b;</EliotGame>', "xml-doctype"),
        ('<!DOCTYPE a SYSTEM "a.dtd"><EliotGame format="2"/>', "xml-doctype"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_says_why(text, code):
    assert found(check(text)) == [(1, "syntax", code)]


@settings(max_examples=30)
@given(st.integers(0, len(SAVE)), st.integers(0, 9), st.sampled_from(['"', "<", "-", "99", "&"]))
def test_a_damaged_save_gives_a_report(at, cut, junk):
    assert all(x.message(lang="fr") for x in check(SAVE[:at] + junk + SAVE[at + cut :]).findings)
