import json
import mimetypes
import runpy
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from chevalet import Challenge, Challenged, Forfeit, View, action_to_json
from chevalet.lexicon import Lexicon
from tests.support import TOY_RULES, TOY_WORDS

create_app = runpy.run_path(Path(__file__).parents[1] / "docs/examples/server.py")["create_app"]


@pytest.fixture
def start_server(tmp_path):
    return lambda: TestClient(create_app(tmp_path / "games.sqlite", TOY_WORDS, TOY_RULES))


def view(client, token):
    return View.from_json(client.get("/games/1", headers={"token": token}).text, TOY_WORDS)


def act(client, token, action, **headers):
    text = action if isinstance(action, str) else action_to_json(action)
    return client.post(
        "/games/1/actions", json={"action": text}, headers={"token": token, **headers}
    )


def test_a_game_with_a_challenge_is_played_to_its_end_across_restarts(start_server):
    tokens = start_server().post("/games", json={"players": ["North", "South"]}).json()["tokens"]
    while (public := view(client := start_server(), "")).outcome is None:
        token = tokens[public.turn]
        mine = view(client, token)
        challenged = any(isinstance(event, Challenged) for event in mine.history)
        if mine.open_words and not challenged:
            action = Challenge()
        else:
            # The deal is random, so an opening rack with no play is exchanged, not passed.
            action = mine.best_play() or (f"-{mine.rack}" if mine.board.is_empty() else "pass")
        assert act(client, token, action).status_code == 200
    assert challenged
    assert (len(public.rack), public.players) == (0, ("North", "South"))


def test_the_server_refuses_what_a_client_may_not_do(start_server):
    client = start_server()
    tokens = client.post("/games", json={"players": ["North", "South"]}).json()["tokens"]
    waiting = tokens[1 - view(client, "").turn]
    assert client.get("/games/2").status_code == 404
    assert act(client, "guess", "pass").status_code == 403
    assert act(client, waiting, Forfeit(0)).json()["code"] == "arbiter-only"
    assert (
        "ne peut pas jouer"
        in act(client, waiting, "pass", **{"accept-language": "fr"}).json()["message"]
    )
    assert view(client, "").history == ()


def test_an_action_sent_twice_counts_once(start_server):
    client = start_server()
    tokens = client.post("/games", json={"players": ["North", "South"]}).json()["tokens"]
    body = {"action": "pass", "at": 0}
    for seat, status in [(view(client, "").turn, 200), (0, 409), (1, 409)]:
        answer = client.post("/games/1/actions", json=body, headers={"token": tokens[seat]})
        assert answer.status_code == status
    assert len(view(client, "").history) == 1


def test_a_spectator_gets_no_rack_and_no_invitation(start_server):
    client = start_server()
    new = {"players": ["North", "South"], "invite": True}
    (token,) = client.post("/games", json=new).json()["tokens"]
    (invitation,) = client.get("/games/1/description", headers={"token": token}).json()[
        "invitations"
    ]
    public = client.get("/games/1/description").json()
    assert (public["game"]["rack"], public["invitations"], public["is_waiting"]) == ([], [], True)
    assert "#rack" not in client.get("/games/1/gcg").text
    assert act(client, invitation, "pass").status_code == 403
    assert view(client, client.post(f"/invitations/{invitation}").json()["token"]).seat == 1
    assert client.post(f"/invitations/{invitation}").status_code == 404


@pytest.mark.parametrize(("challenges", "is_open"), [(True, True), (False, False)])
def test_the_server_waits_for_a_challenge_only_if_one_can_be_made(
    start_server, monkeypatch, challenges, is_open
):
    client, new = start_server(), {"players": ["North", "South"], "minutes": 1}
    tokens = client.post("/games", json=new | {"challenges": challenges}).json()["tokens"]
    while (public := view(client, "")).board.is_empty():
        mine = view(client, tokens[public.turn])
        act(client, tokens[public.turn], mine.best_play() or f"-{mine.rack}")
    limit = client.get("/games/1/description").json()["limit_ms"]
    assert limit == public.time_left // timedelta(milliseconds=1) + 15_000 * is_open
    started = time.time()
    for seconds, has_passed in [(62, not is_open), (77, True)]:
        monkeypatch.setattr(time, "time", lambda now=started + seconds: now)
        history = client.get("/games/1/description").json()["game"]["history"]
        assert ("passed" in [event["type"] for event in history]) == has_passed


def test_downtime_is_nobody_s(start_server, monkeypatch):
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    with start_server() as client:
        client.post("/games", json={"players": ["North", "South"], "minutes": 1})
        for _ in range(5):
            now[0] += 4
            client.get("/")
        # It is suspended for five minutes, then stopped for as long.
        now[0] += 300
        assert client.get("/games/1/description").json()["elapsed_ms"] == 20_000
    now[0] += 300
    after = start_server().get("/games/1/description").json()
    assert (after["elapsed_ms"], after["game"]["history"]) == (20_000, [])


def test_a_guest_gets_no_other_link_and_may_ask_twice(start_server):
    client, own = start_server(), {"token": "a" * 32}
    new = {"players": ["North", "South", "West"], "invite": True}
    (host,) = client.post("/games", json=new).json()["tokens"]
    first, second = client.get("/games/1/description", headers={"token": host}).json()[
        "invitations"
    ]
    assert client.get(f"/invitations/{first}").json() == {
        "id": 1,
        "host": "North",
        "guest": "South",
    }
    for invitation in (first, first, second):
        assert client.post(f"/invitations/{invitation}", json=own).json() == {"id": 1, **own}
    assert view(client, own["token"]).seat == 1
    assert client.post(f"/invitations/{first}", json={"token": "b" * 32}).status_code == 404
    assert client.get(f"/invitations/{second}").status_code == 200
    answers = [
        client.get(f"/games/1{x}", headers=own) for x in ("", "/description", "/gcg", "/review")
    ]
    assert [x.status_code for x in answers] == [200, 200, 200, 409]
    assert not any(secret in x.text for x in answers for secret in (host, second, "#rack"))


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("", json.dumps({"players": ["North"] * 60_000}), 413),
        ("", iter([b'{"players": ["A", "B"]}']), 411),
        ("", '{"players": ["A", "B"], "minutes": NaN}', 422),
        ("", r'{"players": ["A", "\ud800"]}', 422),
        ("", '{"players": ["A", "   "]}', 422),
        # From 3.14, Python's parser reaches the end of this before its stack runs out.
        ("", "[" * 15_000, 400 if sys.version_info < (3, 14) else 422),
        ("/1/preview", r'{"action": "\ud800"}', 422),
        ("/1/preview", r'{"action": "{\"\\ud800\": 1}"}', 422),
    ],
    ids=range(8),
)
def test_a_bad_request_is_refused(start_server, path, body, status):
    client, headers = start_server(), {"content-type": "application/json"}
    client.post("/games", json={"players": ["North", "South"]})
    assert client.post(f"/games{path}", content=body, headers=headers).status_code == status


def test_a_script_is_served_as_one_whatever_the_system_says(start_server):
    mimetypes.add_type("text/plain", ".js")
    assert start_server().get("/page/app.js").headers["content-type"].startswith("text/javascript")


def test_a_database_of_version_1_opens_whole(tmp_path):
    path = shutil.copy(Path(__file__).parent / "samples/0.3.0/games.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        ((token,),) = db.execute("SELECT token FROM seats WHERE game = 1 AND seat = 1")
        ((invitation,),) = db.execute("SELECT token FROM invitations")
    client = TestClient(create_app(path))
    seen = View.from_json(client.get("/games/1", headers={"token": token}).text, Lexicon.english())
    assert (seen.scores, seen.seat, len(seen.rack)) == ((94, 33), 1, 7)
    assert client.post(f"/invitations/{invitation}").json()["id"] == 2


def test_a_database_of_version_0_opens_whole(tmp_path):
    path = shutil.copy(Path(__file__).parent / "samples/0.2.0/games.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        tokens = dict(db.execute("SELECT seat, token FROM seats WHERE game = 2"))
        ((invitation,),) = db.execute("SELECT token FROM invitations")
    TestClient(create_app(path))
    client = TestClient(create_app(path))
    ended, going = (client.get(f"/games/{x}/description").json()["game"] for x in (1, 2))
    assert [[x["score"] for x in game["players"]] for game in (ended, going)] == [
        [438, 293],
        [72, 107],
    ]
    assert ended["outcome"] and going["history"][-1]["type"] == "played"
    headers = {"token": tokens[going["turn"]]}
    assert client.post("/games/2/actions", json={"action": "pass"}, headers=headers).is_success
    assert client.post(f"/invitations/{invitation}").json()["id"] == 3
