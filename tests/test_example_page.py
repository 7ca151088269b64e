"""The example page in Chromium, against the example server as the guide starts it."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from playwright.sync_api import expect

import chevalet
from chevalet import GameState, Played, View, records

pytestmark = pytest.mark.bulk
expect.set_options(timeout=30_000)

SCRIPT = Path(__file__).parents[1] / "docs/examples/server.py"
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)><b>"


class Server:
    def __init__(self, database, lexicon):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self.database, self.lexicon = f"http://127.0.0.1:{self.port}", database, lexicon
        self.client = httpx.Client(base_url=self.url, trust_env=False)

    def start(self):
        command = [sys.executable, SCRIPT, "--port", str(self.port), "--database", self.database]
        source = Path(chevalet.__file__).parents[1]
        self.process = subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(source)})
        while self.process.poll() is None:
            with suppress(httpx.TransportError):
                return self.client.get("/").raise_for_status()
            time.sleep(0.1)
        return pytest.fail("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def view(self, page):
        (token,) = parse_qs(urlsplit(page.url).fragment)["token"]
        text = self.client.get("/games/1", headers={"token": token}).text
        return View.from_json(text, self.lexicon)

    def deal(self, page, *racks):
        """Start the game again from a known deal, with the first seat to play."""
        view = self.view(page)
        game = GameState.new(
            view.rules, self.lexicon, players=view.players, seed=1, first=0, racks=racks
        )
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("UPDATE games SET save = ?", [game.to_json()])
        page.reload()


@pytest.fixture
def server(tmp_path, lexicon):
    server = Server(tmp_path / "games.sqlite", lexicon)
    server.start()
    yield server
    server.kill()
    server.client.close()


def start(page, name, level):
    page.fill("[name=me]", name)
    page.select_option("[name=level]", level)
    page.dblclick("#lobby .main")
    expect(page.locator("#rack button")).to_have_count(7)


def square(page, name):
    return page.locator(f"[data-square={name}]")


def tile(page, letter):
    return page.locator(f"#rack [aria-label={letter}]:not(.empty)").first


def type_play(page, play):
    for (row, col), letter in zip(play.squares, play.letters, strict=True):
        target = square(page, f"{chr(ord('A') + row)}{col + 1}")
        target.dispatch_event("click")
        page.keyboard.type(f"?{letter}" if letter.islower() else letter)
        expect(target.locator(".tile")).to_contain_text(letter.upper())


def test_a_whole_game_is_played_against_a_level(server, open_page, lexicon):
    page = open_page(server.url, locale="en")
    start(page, "North", "6")
    server.deal(page, "SEMAIN?", "")
    expected, status = [], page.locator("#status")
    while (view := server.view(page)).outcome is None:
        if view.turn != 0:
            page.wait_for_timeout(50)
            continue
        expect(page.locator("#history li")).to_have_count(len(view.history))
        if best := view.best_play():
            type_play(page, best.move)
            expect(status).to_contain_text(f"{best.score} point")
            expected.append(best.move)
        with page.expect_response("**/actions") as sent:
            page.dblclick("#play" if best else "#pass")
        assert sent.value.ok
    made = [x.move for x in view.history if isinstance(x, Played) and x.seat == 0]
    assert made == expected
    assert len(made) > 5
    expect(page.locator("#players b")).to_have_text([str(score) for score in view.scores])
    expect(status).to_contain_text(f"with {max(view.scores)} points")
    with page.expect_download() as download:
        page.click("#gcg")
    report = records.validate(records.read(download.value.path().read_bytes()), lexicon=lexicon)
    assert (report.status, report.computed_scores) == ("valid", view.scores)


def test_two_browsers_play_each_other_through_a_reload_and_a_restart(server, open_page):
    host = open_page(server.url, locale="en")
    host.select_option("[name=level]", "")
    host.fill("[name=friend]", "South")
    host.select_option("[name=minutes]", "10")
    host.check("[name=challenges]")
    start(host, MARKUP, "")
    server.deal(host, "JOU?RKW", "AEIMNSX")
    expect(host.locator("#players time")).to_have_text(["10:00", "10:00"])
    link = host.input_value("#invitation input")
    guest = open_page(link, locale="fr", **PHONE)
    expect(guest.locator("#players span")).to_have_text([MARKUP, "South"])
    expect(open_page(link, locale="en").locator("#notice")).to_contain_text("already been used")
    assert guest.evaluate("document.documentElement.scrollWidth") == 375

    # By mouse, with the problems shown as the tiles go down.
    tile(host, "J").drag_to(square(host, "H4"))
    expect(host.locator("#status")).to_have_class("problem")
    for letter, name in [("O", "H5"), ("U", "H6"), ("R", "H8"), ("blank", "H7")]:
        tile(host, letter).drag_to(square(host, name))
    host.locator("#options").get_by_text("E").click()
    expect(host.locator("#status")).to_contain_text("38 points")
    host.reload()
    expect(host.locator("#status")).to_contain_text("38 points")
    host.dblclick("#play")
    expect(guest.locator("#history li")).to_have_text([f"{MARKUP} joue H4 JOUeR pour 38 points."])
    assert guest.locator("main img, #history b").count() == 0

    # By touch.
    server.kill()
    expect(guest.locator("#notice")).to_contain_text("Le serveur ne répond pas")
    tile(guest, "X").tap()
    square(guest, "H9").tap()
    server.start()
    expect(guest.locator("#notice")).to_be_hidden()
    expect(guest.locator("#status")).to_contain_text("21 points")
    guest.tap("#play")

    host.click("#challenge")
    host.click("#confirm")
    expect(guest.locator("#history li").first).to_contain_text("South retire H4 JOUeRX")
    expect(tile(guest, "X")).to_be_visible()
    host.click("#exchange")
    host.locator("#options").get_by_text("W").click()
    host.click("#confirm")
    expect(guest.locator("#history li").first).to_contain_text("change 1 lettre")
    guest.dblclick("#pass")
    expect(host.locator("#history li").first).to_have_text("South passes.")
    guest.tap("#language")
    expect(guest.locator("#history li").first).to_have_text("South passes.")
    expect(guest.locator("#history li")).to_have_count(6)
    guest.tap("#quit")
    guest.tap("#confirm")
    expect(host.locator("#status")).to_have_text(f"{MARKUP} wins with 38 points.")
