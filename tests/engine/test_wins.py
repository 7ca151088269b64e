import subprocess
import sys
from math import e
from pathlib import Path

import pytest

from chevalet.engine.wins import WinTable


def test_a_row_gives_even_odds_at_its_tempo_and_the_last_row_serves_beyond():
    table = WinTable([(5.0, 10.0), (20.0, 50.0)])
    assert table.odds_against(5, 0, True) == table.odds_against(0, 0, False) == 1
    assert (
        table.odds_against(70, 1, True) == table.odds_against(70, 500, True) == pytest.approx(1 / e)
    )
    assert table.odds_against(-(10**9), 1, True) > 10**9


@pytest.mark.bulk
def test_a_short_training_run_learns_that_a_lead_is_safer_near_the_end(tmp_path):
    pytest.importorskip("numpy")
    script, output = Path(__file__).parents[2] / "tools/wins/train.py", tmp_path / "wins.csv"
    subprocess.run([sys.executable, script, "--games", "500", "--output", output], check=True)
    scales = [float(line.split(",")[2]) for line in output.read_text().splitlines()[2:]]
    assert 0 < scales[20] < scales[80] < 100
