"""The example page in Chromium, against the example server as the guide starts it."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Error, expect

import chevalet
from chevalet import GameState, Lexicon, Notation, Played, View, records

pytestmark = pytest.mark.bulk
expect.set_options(timeout=30_000)

SCRIPT = Path(__file__).parents[1] / "docs/examples/server.py"
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)><b>"


class Server:
    def __init__(self, database):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self.database = f"http://127.0.0.1:{self.port}", database
        # The server may close a kept connection just as it is used again.
        headers = {"connection": "close"}
        self.client = httpx.Client(base_url=self.url, headers=headers, trust_env=False, timeout=30)
        self.lexicon = Lexicon.french()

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

    def execute(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(query, values).fetchall()

    def headers(self, seat):
        return {"token": self.execute("SELECT token FROM seats WHERE seat = ?", seat)[0][0]}

    def view(self, seat=0):
        return View.from_json(
            self.client.get("/games/1", headers=self.headers(seat)).text, self.lexicon
        )

    def act(self, seat, action):
        body, headers = {"action": action}, self.headers(seat)
        self.client.post("/games/1/actions", json=body, headers=headers).raise_for_status()

    def types(self):
        history = self.client.get("/games/1/description").json()["game"]["history"]
        return [event["type"] for event in history if event["type"] != "time-used"]

    def deal(self, page, *racks, then=lambda game: game):
        """Start the game again from a known deal, with the first seat to play."""
        page.goto("about:blank")
        view = self.view()
        game = GameState.new(
            view.rules, self.lexicon, players=view.players, seed=1, first=0, racks=racks
        )
        self.execute("UPDATE games SET save = ?, updated = ?", then(game).to_json(), time.time())
        page.goto(f"{self.url}/#game=1")
        expect(page.locator("#board")).to_be_visible()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "games.sqlite")
    server.start()
    yield server
    server.kill()
    server.client.close()


def start(page, name="North", level="", minutes="0", words="fr", challenges=True):
    page.fill("[name=me]", name)
    page.select_option("[name=level]", level)
    if not level:
        page.fill("[name=friend]", "South")
    page.select_option("[name=minutes]", minutes)
    page.select_option("[name=language]", words)
    page.set_checked("[name=challenges]", challenges)
    page.dblclick("#lobby .main")
    expect(page.locator("#rack button")).to_have_count(7)


@pytest.fixture
def seated(server, open_page):
    """Open North's page of a game whose other seat the test plays."""

    def seated(*racks, minutes="0", then=lambda game: game, **options):
        page = open_page(server.url, **{"locale": "en"} | options)
        start(page, minutes=minutes)
        server.client.post("/invitations/" + server.execute("SELECT token FROM invitations")[0][0])
        server.deal(page, *racks or ("JOUERKW", "AEIMNSX"), then=then)
        return page

    return seated


def square(page, name):
    return page.locator(f"[data-square='{name}']")


def tile(page, letter):
    name = "blank" if letter.islower() else letter
    return page.locator(f"#rack [aria-label={name}]:not(.empty)").first


def type_word(page, name, word):
    square(page, name).click()
    page.keyboard.type(word)


def by_mouse(page, tiles):
    for name, letter in tiles.items():
        tile(page, letter).drag_to(square(page, name))
        if letter.islower():
            page.locator("#options").get_by_text(letter.upper()).click()
        expect(square(page, name)).to_have_class(re.compile("laid"))


def by_touch(page, tiles):
    for name, letter in tiles.items():
        tile(page, letter).tap()
        square(page, name).tap()
        if letter.islower():
            page.locator("#options").get_by_text(letter.upper()).tap()
        expect(square(page, name)).to_have_class(re.compile("laid"))


def by_keyboard(page, tiles):
    places = page.eval_on_selector_all("#board button", "all => all.map(x => x.dataset.square)")
    for name, letter in tiles.items():
        page.keyboard.press("ArrowUp")
        cursor = page.get_attribute("#board .cursor", "data-square")
        (row, col), (to_row, to_col) = (divmod(places.index(x), 15) for x in (cursor, name))
        moves = {"Down": to_row - row, "Up": row - to_row, "Right": to_col - col}
        for key, count in (moves | {"Left": col - to_col}).items():
            for _ in range(count):
                page.keyboard.press(f"Arrow{key}")
        page.keyboard.type(f"?{letter}" if letter.islower() else letter)
        expect(square(page, name)).to_have_class(re.compile("laid"))


def press(page, hand, button):
    if hand is not by_keyboard:
        return page.tap(button) if hand is by_touch else page.click(button)
    expect(page.locator(button)).to_be_enabled()
    while button != "#play" and not page.locator(f"{button}:focus").count():
        page.keyboard.press("Tab")
    return page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("hand", "words"), [(by_mouse, "fr"), (by_keyboard, "en"), (by_touch, "fr")]
)
def test_a_whole_game_is_played_and_reviewed(server, open_page, hand, words):
    page = open_page(server.url, locale="en", **PHONE if hand is by_touch else {})
    notation = Notation.GCG if words == "en" else Notation.FRENCH
    server.lexicon = Lexicon.english() if words == "en" else server.lexicon
    start(page, level="7", words=words, challenges=False)
    server.deal(page, "SEMAIN?", "")
    expected = []
    while (view := server.view()).outcome is None:
        if view.turn != 0 or not view.rack_sizes[1]:
            page.wait_for_timeout(50)
            continue
        expect(page.locator("#history li")).to_have_count(len(view.history))
        expect(page.locator("#pass")).to_be_enabled()
        if best := view.best_play():
            names = (x.name(notation=notation) for x in best.move.squares)
            hand(page, dict(zip(names, best.move.letters, strict=True)))
            expect(page.locator("#preview")).to_contain_text(f"{best.score} point")
            expected.append(best.move)
        else:
            press(page, hand, "#pass")
        with page.expect_response("**/actions") as sent:
            press(page, hand, "#play" if best else "#confirm")
        assert sent.value.ok
    made = [x.move for x in view.history if isinstance(x, Played) and x.seat == 0]
    assert made == expected and len(made) > 5
    expect(page.locator("#players b")).to_have_text([str(score) for score in view.scores])
    expect(page.locator("#status")).to_contain_text(f"with {max(view.scores)} points")

    mistakes = server.client.get("/games/1/review").json()
    expect(page.locator("#review li")).to_have_count(len(mistakes))
    press(page, hand, "#better-0")
    tiles = mistakes[0]["better"]["tiles"]
    expect(page.locator("#board .tile")).to_have_count(len(mistakes[0]["tiles"] + tiles))
    expect(page.locator("#board .last")).to_have_count(len(tiles))
    with page.expect_download() as download:
        page.click("#gcg")
    record = records.read(download.value.path().read_bytes())
    report = records.validate(record, lexicon=server.lexicon)
    assert (report.status, report.computed_scores) == ("valid", view.scores)


def test_two_browsers_play_each_other_through_a_reload_and_a_restart(server, open_page):
    host = open_page(server.url, locale="en")
    start(host, MARKUP, minutes="10")
    server.deal(host, "JOU?RKW", "AEIMNSX")
    expect(host.locator("#players time")).to_have_text(["10:00", "10:00"])
    link = host.input_value("#invitation input")
    guest = open_page(link, locale="fr", **PHONE)
    guest.tap("#join")
    expect(guest.locator("#players span")).to_have_text([MARKUP, "South"])
    assert host.url == guest.url == f"{server.url}/#game=1"
    assert guest.evaluate("document.documentElement.scrollWidth") == 375

    by_mouse(host, {"H4": "J", "H5": "O", "H6": "U", "H8": "R", "H7": "e"})
    host.reload()
    expect(host.locator("#preview")).to_contain_text("38 points")
    host.dblclick("#play")
    expect(guest.locator("#news")).to_have_text(f"{MARKUP} joue H4 JOUeR pour 38 points.")
    assert guest.locator("main img, #history b, #news b").count() == 0

    server.kill()
    expect(guest.locator("#connection")).to_contain_text("Le serveur ne répond pas")
    tile(guest, "X").tap()
    square(guest, "H9").tap()
    guest.tap("#play")
    server.execute("UPDATE games SET updated = updated - 3600")
    server.start()
    expect(guest.locator("#connection")).to_be_hidden()
    expect(host.locator("#news")).to_have_text("South plays H4 JOUeRX for 21 points.")
    assert server.view().clocks[1] > timedelta(minutes=8)

    host.click("#challenge")
    expect(host.locator("dialog p")).to_contain_text("costs you 5 points")
    host.locator("#options").get_by_text("JOUERX").click()
    host.click("#confirm")
    expect(guest.locator("#news")).to_contain_text("South retire H4 JOUeRX")
    expect(tile(guest, "X")).to_be_visible()
    host.click("#exchange")
    host.locator("#options").get_by_text("W").click()
    host.click("#confirm")
    expect(guest.locator("#news")).to_contain_text("change 1 lettre")
    guest.tap("#quit")
    guest.tap("#confirm")
    expect(host.locator("#status")).to_have_text(f"{MARKUP} wins with 38 points.")


def test_a_draft_hides_neither_the_turn_nor_the_result(server, seated):
    page = seated(then=lambda game: game.apply("-K"))
    type_word(page, "A1", "J")
    expect(page.locator("#preview")).to_have_class("problem")
    server.act(1, "H4 SEMAIN")
    expect(page.locator("#status")).to_have_text("Your turn.")
    expect(page.locator("#board .laid")).to_have_count(1)
    server.act(1, '{"format": "chevalet/action", "version": 1, "type": "quit"}')
    expect(page.locator("#status")).to_contain_text("North wins")
    expect(page.locator("#board .laid, #board .fault")).to_have_count(0)


def test_on_a_phone_a_whole_turn_is_in_view_and_a_challenge_is_told(server, open_page):
    page = open_page(server.url, locale="en", **PHONE)
    start(page, level="3", minutes="10")
    server.deal(page, "MSNOAEI", "JOUERKW")
    by_touch(page, {"H7": "M", "H8": "S", "H9": "N", "H10": "O"})
    page.tap("#play")
    expect(page.locator("#news")).to_contain_text(re.compile("takes back H7 MSNO.*Robot 3 plays"))
    expect(page.locator("#board .laid, #rack .empty")).to_have_count(0)
    expect(page.locator("#preview")).to_have_text("")
    assert page.evaluate("scrollY === 0 && news.scrollHeight <= news.clientHeight")
    for part in ("#news", "#board", "#status", "#rack", "#play"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_an_action_from_a_stale_tab_is_refused_aloud(server, seated):
    page = seated(locale="fr")
    page.click("#exchange")
    page.locator("#options").get_by_text("W").click()
    server.act(0, "pass")
    server.act(1, "pass")
    page.click("#confirm")
    expect(page.locator("#notice")).to_contain_text("La partie avait avancé")
    with page.expect_response("**/description"):
        page.click("#language")
    expect(page.locator("#notice")).to_contain_text("The game had moved on")
    assert server.types() == ["passed", "passed"]


def test_a_change_of_language_does_not_turn_a_play_into_a_pass(seated):
    page, held = seated(), []
    type_word(page, "H8", "OU")
    page.route("**/description", lambda route: held.append(route))
    with page.expect_response("**/actions"):
        page.click("#play")
    page.click("#language")
    page.unroute("**/description")
    for route in held:
        with suppress(Error):
            route.continue_()
    expect(page.locator("#news")).to_contain_text("North joue H8 OU")
    expect(page.locator("#banners")).to_have_text("")


@pytest.mark.parametrize("arrives", [False, True])
def test_a_lost_request_or_answer_is_repeated_and_moves_once(server, seated, arrives):
    page, held = seated(), []
    page.route("**/actions", held.append, times=1)
    page.click("#pass")
    page.click("#confirm")
    expect(page.locator("#connection")).to_have_text("Sending…")
    expect(page.locator("#pass")).to_be_disabled()
    if arrives:
        server.client.post(
            held[0].request.url, json=held[0].request.post_data_json, headers=server.headers(0)
        )
        server.act(1, "pass")
    with page.expect_response("**/actions"):
        held[0].abort()
    expect(page.locator("#quit")).to_be_enabled()
    expect(page.locator("#banners")).to_have_text("")
    assert server.types() == ["passed"] * (1 + arrives)


def test_an_invitation_is_not_spent_by_its_host_nor_by_a_lost_answer(server, open_page):
    host = open_page(server.url, locale="en")
    start(host)
    host.goto(link := host.input_value("#invitation input"))
    expect(host.locator("#welcome p")).to_contain_text("meant for South")
    assert "=" not in host.url
    host.click("#back")
    expect(host.locator("#invitation input")).to_have_value(link)

    def lose_answer(route):
        server.client.post(route.request.url, json=route.request.post_data_json)
        route.abort()

    guest = open_page(server.url, locale="en")
    guest.evaluate("localStorage['seat 1'] = 'from an earlier database'")
    guest.goto(link)
    expect(guest.locator("#join")).to_have_text("Play as South")
    guest.route("**/invitations/*", lose_answer, times=1)
    guest.click("#join")
    expect(guest.locator("#rack button")).to_have_count(7)
    guest.goto(link)
    expect(guest).to_have_url(f"{server.url}/#game=1")
    tab = guest.context.new_page()
    tab.goto(guest.url)
    expect(tab.locator("#rack button")).to_have_count(7)
    stranger = open_page(link, locale="fr")
    expect(stranger.locator("#notice")).to_contain_text("a déjà servi")
    stranger.click("#language")
    expect(stranger.locator("#notice")).to_contain_text("already been used")


def test_a_link_of_the_last_release_still_seats_its_player(server, open_page):
    (token,) = server.client.post("/games", json={"players": ["A", "B"], "invite": True}).json()[
        "tokens"
    ]
    page = open_page(f"{server.url}/#game=1&token={token}")
    expect(page.locator("#rack button")).to_have_count(7)
    assert token not in page.url


def test_the_clock_says_what_it_does(server, seated):
    page = seated(minutes="5", then=lambda game: game.apply("-K").apply("H4 MAINS"))
    type_word(page, "I4", "E")
    page.route("**/description", lambda route: route.abort())
    expect(page.locator("#connection")).to_be_visible()
    server.execute("UPDATE games SET updated = updated - 301")
    with page.expect_response("**/actions"):
        page.click("#play")
    page.unroute("**/description")
    expect(page.locator("#notice")).to_have_text("Your time was up, so that counted as a pass.")
    server.act(1, "H4 MAINS" + str(server.view(1).rack)[0].replace("?", "e"))
    expect(page.locator("#status")).to_have_text("Your time is up.")
    expect(page.locator("#countdown")).to_have_text(re.compile(r"\d+ s left to challenge"))
    expect(page.locator("#exchange")).to_be_disabled()
    expect(page.locator("#challenge")).to_be_enabled()


def test_a_slip_of_the_hand_costs_nothing(server, seated):
    page = seated(**PHONE)
    places = {x: page.locator(x).bounding_box() for x in ("#play", "#pass", "#exchange")}
    by_touch(page, {"H7": "O", "H8": "U"})
    for _ in range(2):
        page.touchscreen.tap(places["#pass"]["x"] + 20, places["#pass"]["y"] + 20)
    expect(page.locator("dialog p")).to_contain_text("will not be played")
    page.get_by_text("Cancel").tap()
    assert server.types() == []
    page.tap("#play")
    expect(page.locator("#status")).to_have_text("South is to move.")
    expect(page.locator("#preview")).to_contain_text("You draw once")
    assert {x: page.locator(x).bounding_box() for x in places} == places


def test_each_control_does_what_it_seems_to(server, seated):
    page = seated()
    square(page, "A1").click()
    tile(page, "O").click()
    expect(page.locator("#board .laid")).to_have_count(0)
    square(page, "H8").click()
    by_mouse(page, {"H10": "U"})
    expect(page.locator("#preview")).to_contain_text("H9")
    expect(page.locator("#board .fault")).to_have_attribute("data-square", "H9")
    expect(page.locator("#board > span")).to_have_text(
        ["", *map(str, range(1, 16)), *"ABCDEFGHIJKLMNO"]
    )
    square(page, "H10").drag_to(square(page, "H9"))
    page.keyboard.press("Enter")
    expect(page.locator("#news")).to_have_text("North plays H8 OU for 4 points.")
