"""A tournament's results as text, CSV and pages to print."""

import csv
import re
from io import StringIO

import pytest
from lxml import html

from chevalet import Penalty, records
from chevalet.duplicate import Draw, DuplicateGame, Slip, Tournament, Warn
from tests.duplicate.support import room, topped
from tests.support import refused

NAMES = ["=1+1", "<b>Sud</b>\x1b"]
GAME = room(["H4 JOUER 40", "H8 JEU 2"], ["JOUERAS 14", None, Penalty(1, 3, reason="<i>")])
EVENING = Tournament([GAME.relabel(players=NAMES), room(["H8 OU 4"]).relabel(players=NAMES)])
#: A4 less the margins, in CSS pixels.
PRINTABLE_WIDTH = int((210 - 2 * 12) / 25.4 * 96)


def test_the_ranking_as_text():
    assert records.write(Tournament([GAME]), lang="fr").splitlines() == [
        "Classement",
        "",
        "Rang  Joueur    Total  Négatif       %  Tops  Solos  Avert.",
        "   1  Joueur 1     49       -7  87,5 %     1      2       0",
        "   2  Joueur 2     17      -39  30,4 %     0      0       1",
        "",
        "Top : 56 points.",
    ]


def test_the_csv_has_every_move_and_no_formula():
    text = records.write(EVENING, format="csv", lang="en")
    header, first, _ = csv.reader(StringIO(text.lstrip("\ufeff")), delimiter=";")
    assert header[-5:] == ["Partie 1", "Partie 2", "P1 C1", "P1 C2", "P2 C1"]
    assert (first[:4], first[-5:]) == (["1", "'=1+1", "53", "-43"], ["49", "4", "40", "9", "4"])


def test_the_page_has_the_ranking_the_sheets_and_the_accounts_and_names_stay_text():
    text = records.write(EVENING, format="html", lang="en")
    page = html.fromstring(text)
    titles = [x.text for x in page.xpath("//h1")]
    assert (len(titles), titles[0], titles[3]) == (1 + 2 + 2 * 2, "Ranking", "=1+1 – Game 1")
    assert (len(page.xpath("//svg")), page.xpath("//b|//i"), "\x1b" in text) == (2, [], False)
    assert "-3 from the arbiter (<i>)." in page.text_content()


def test_an_account_ends_with_a_sanction_on_the_move_in_play():
    game = GAME.apply(Draw.parse("EIKNW+LU")).apply(Penalty(0, 9))
    page = html.fromstring(records.write(Tournament([game]), format="html", lang="en"))
    cells = [x.text for x in page.xpath("(//table)[3]/tbody/tr[last()]/td")]
    assert cells == ["3", None, None, None, "-9", "-9", "40", "-9 from the arbiter."]


def test_a_tournament_has_no_other_format():
    with refused("bad-choice"):
        records.write(EVENING, format="gcg")


@pytest.mark.bulk
def test_the_results_print_on_a4_with_nothing_cut_off(lexicon, open_page, tmp_path):
    names = ["W" * 80, "Un nom composé, long comme on en voit dans les clubs " * 2]
    game = topped(DuplicateGame.new("7-8-9", lexicon, players=names, seed=1))
    game = game.amend(2, Slip("W" * 90, "H4", 1), Warn(1, reason="M" * 200))
    path = tmp_path / "results.html"
    path.write_text(records.write(Tournament([game] * 5), format="html"), "utf-8")
    page = open_page(path.as_uri(), viewport={"width": PRINTABLE_WIDTH, "height": 1000})
    page.emulate_media(media="print")
    edges = page.evaluate(
        """[...document.querySelectorAll("h1, p, svg, th, td")]
        .map(x => x.getBoundingClientRect().left + x.scrollWidth)"""
    )
    assert max(edges) <= PRINTABLE_WIDTH + 1
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", page.pdf(prefer_css_page_size=True))
    assert {(int(width), int(height)) for width, height in boxes} == {(594, 841)}
