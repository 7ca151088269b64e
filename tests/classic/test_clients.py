"""What a client's JSON may and may not do."""

import pytest

from chevalet import (
    Challenge,
    FinalRacks,
    Forfeit,
    Left,
    Overdraw,
    Penalty,
    Quit,
    Resignation,
    Stop,
    action_from_json,
    action_to_json,
)
from tests.support import dealt, refused

GAME = dealt("JOUERKW", "AEIMNSE", "CHATSOL").apply("H4 JOUER")
RULINGS = [
    *(Penalty(1, -500), Forfeit(0), Stop(), Overdraw(1, 1), Resignation(0, agreed_by=[1, 2])),
    *(Challenge(invalid=["JOUER"]), Challenge(invalid=[])),
]


def sent(action, **options):
    return action_from_json(action_to_json(action), GAME.board, **options)


@pytest.mark.parametrize("action", [*RULINGS, FinalRacks(["A", "", ""])], ids=repr)
def test_a_client_cannot_act_as_the_arbiter(action):
    with refused("arbiter-only", "arbiter=True"):
        sent(action)


@pytest.mark.parametrize("action", [*RULINGS, Quit(by=0), Challenge(by=2)], ids=repr)
def test_the_arbiters_json_does_what_python_does(action):
    assert GAME.apply(sent(action, arbiter=True)) == GAME.apply(action) != GAME


@pytest.mark.parametrize("action", [Quit(by=2), Challenge(by=2)], ids=repr)
def test_a_client_cannot_name_another_seat(action):
    for by in (None, 1):
        with refused("other-author"):
            GAME.apply(sent(action), by=by)
    assert GAME.apply(sent(action), by=2) == GAME.apply(action)


def test_a_client_that_names_no_seat_is_the_player_to_move():
    assert GAME.apply(sent(Quit())).history[-1] == Left(1)
