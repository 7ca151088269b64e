import os
import pickle
from datetime import timedelta

import pytest
from attrs import evolve

from chevalet import BlockageRule, ChallengeRule, ClockRule, Rules, presets
from chevalet._base.files import write_whole
from tests.support import TOY_RULES, refused

VARIANTS = [
    *presets.RULES_BY_NAME.values(),
    TOY_RULES,
    Rules(tile_set=presets.CATALAN, rack_size=8, play_limit=7, bingo_bonus={7: 50, 6: 5}),
    Rules(clock=ClockRule(per_turn=timedelta(seconds=1, microseconds=1))),
]


def test_the_default_rules_are_the_fisf_s():
    assert Rules() == presets.FISF == Rules(blockage=BlockageRule(rounds=3))
    assert evolve(presets.FISF, bingo_bonus=35).bingo_bonus == 35
    assert Rules(bingo_bonus={7: 50}).bingo_bonus == {7: 50}


@pytest.mark.parametrize("rules", VARIANTS)
def test_rules_are_values(rules):
    copies = {Rules.from_json(rules.to_json()), pickle.loads(pickle.dumps(rules)), evolve(rules)}
    assert copies == {rules}


@pytest.mark.parametrize(
    ("build", "code", "name"),
    [
        (lambda: Rules(bingo_bonus=-1), "bad-number", "bingo_bonus"),
        (lambda: Rules(bingo_bonus=True), "bad-number", "bingo_bonus"),
        (lambda: Rules(bingo_bonus={7: -1}), "bad-number", "bingo_bonus[7]"),
        (lambda: Rules(rack_size=10), "bad-number", "rack_size"),
        (lambda: Rules(play_limit=8), "bad-number", "play_limit"),
        (lambda: Rules(going_out="triple"), "bad-choice", "transfer, double"),
        (lambda: Rules(challenge=5), "bad-type", "ChallengeRule"),
        (lambda: BlockageRule(rounds=0), "bad-number", "rounds"),
        (lambda: BlockageRule(rounds=2, turns=4), "clashing-settings", "turns"),
        (lambda: ChallengeRule(penalty=-5), "bad-number", "penalty"),
        (lambda: ClockRule(total=1500), "bad-duration", "total"),
        (lambda: ClockRule(per_turn=timedelta(0)), "bad-duration", "per_turn"),
    ],
)
def test_nonsense_is_refused_when_the_rules_are_built(build, code, name):
    with refused(code, name):
        build()


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "game.gcg"
    write_whole(path, b"old")
    write_whole(path, b"kept")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"game\.gcg"):
        write_whole(path, b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [
        ("game.gcg", b"kept")
    ]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, b"text")
    assert os.read(reader, 9) == b"text"
    os.close(reader)
