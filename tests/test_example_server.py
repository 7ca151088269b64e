import runpy
import time
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from chevalet import Challenge, Challenged, Forfeit, View, action_to_json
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


def test_the_server_passes_for_a_player_who_is_out_of_time(start_server, monkeypatch):
    client = start_server()
    client.post("/games", json={"players": ["North", "South"], "minutes": 1})
    started = time.time()
    for seconds, types in [(70, []), (80, ["time-used", "passed"])]:
        monkeypatch.setattr(time, "time", lambda now=started + seconds: now)
        history = client.get("/games/1/description").json()["game"]["history"]
        assert [event["type"] for event in history][:2] == types
