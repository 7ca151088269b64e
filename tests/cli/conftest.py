import io

import pytest

from chevalet import Lexicon
from tests.duplicate.support import WORDS


@pytest.fixture
def club(tmp_path, monkeypatch):
    """Work in an empty folder, with the small word list named in the environment."""
    Lexicon.from_words(WORDS, name="club").save(tmp_path / "club.lexicon")
    monkeypatch.setenv("CHEVALET_LEXICON", str(tmp_path / "club.lexicon"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def typing(run, monkeypatch):
    """Run a command on typed lines, which a semicolon parts."""

    def typing(lines, *argv):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace("; ", "\n") + "\n"))
        return run(*argv)

    return typing


@pytest.fixture
def arbitrate(club, typing):
    def arbitrate(lines, *options):
        status, out, err = typing(lines, "arbitrate", "save.json", *options)
        assert (status, err) == (0, "")
        return out

    return arbitrate
