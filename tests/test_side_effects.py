import json
import subprocess
import sys

import pytest

# Run in a process of its own, so that the import is watched too.
WATCHED = r"""
import json, os, random, sys

offences = []
WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC
FORBIDDEN = ("socket.", "subprocess.", "tempfile.", "os.mkdir", "os.remove", "os.rename")

def watch(event, args):
    if event.startswith(FORBIDDEN) or (event == "open" and args[2] & WRITES):
        offences.append(event)

before = random.getstate()
sys.addaudithook(watch)

from chevalet import GameState, Lexicon, presets, records
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import DuplicateGame

lexicon = Lexicon.french()
games = [
    GameState.new(presets.FISF, lexicon, seed=1),
    DuplicateGame.new("normal", lexicon, seed=1),
    CardGame.new(CardRules(), lexicon, seed=1),
]
for index, game in enumerate(games):
    while game.outcome is None:
        game = game.apply(game.best_play() or "pass")
    games[index] = type(game).from_json(game.to_json(), lexicon)
for game in games[:2]:
    record = records.read(records.write(game).encode())
    assert records.validate(record, lexicon=lexicon).status == "valid"

exec(sys.argv[1])
print(json.dumps(offences + ["random"] * (random.getstate() != before)))
"""


def watch(extra, folder):
    command = [sys.executable, "-B", "-c", WATCHED, extra.format(folder=str(folder))]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return json.loads(done.stdout)


@pytest.mark.bulk
def test_playing_and_validating_leave_no_trace(tmp_path):
    assert watch("", tmp_path) == []


@pytest.mark.bulk
def test_the_watch_would_notice(tmp_path):
    extra = "random.random(); open(os.path.join({folder!r}, 'x'), 'w').close()"
    assert watch(extra, tmp_path) == ["open", "random"]
