"""Every example runs, and the docs list what the code has."""

import doctest
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import chevalet
from tests.test_api import functions, public_objects

ROOT = Path(__file__).parents[1]
SOURCE = Path(chevalet.__file__).parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CODES = runpy.run_path(ROOT / "tools/codes.py")
FAULTS = [fault for _, fault in CODES["faults"]()]
PYTHON = shlex.quote(sys.executable)
TYPED = re.compile(r"^(?:\w+ \d+(?:, \w+ \d+)?)?> (.*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def text_of(path):
    return path.read_text(encoding="utf-8")


def run_console(block):
    for session in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, expected = session.partition("\n")
        done = subprocess.run(
            f'python() {{ {PYTHON} "$@"; }}; chevalet() {{ python -m chevalet "$@"; }}; {command}',
            shell=True,
            input="".join(f"{line}\n" for line in TYPED.findall(expected)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": str(SOURCE.parent), "PYTHONUTF8": "1"},
        )
        assert "Traceback" not in done.stdout
        assert doctest.OutputChecker().check_output(expected, done.stdout, FLAGS), done.stdout


@pytest.mark.bulk
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "example"}
    for language, block in re.findall(
        r"^```(\w*)\n(.*?)^```$", text_of(page), re.DOTALL | re.MULTILINE
    ):
        assert language in ("pycon", "python", "console", "sh", "text", "json")
        if language == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "python":
            exec(block, names)
        elif language == "console" and os.name == "posix":
            run_console(block)


@pytest.mark.bulk
def test_the_examples_of_the_docstrings_run():
    names = {name.rpartition(".")[2]: value for name, value in public_objects()}
    texts = {x.__doc__ for _, x in (*public_objects(), *functions()) if ">>>" in (x.__doc__ or "")}
    assert len(texts) == sum(text_of(x).count("Examples:") for x in SOURCE.rglob("*.py"))
    for text in texts:
        test = doctest.DocTestParser().get_doctest(text, dict(names), text.split("\n")[0], None, 0)
        assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


def test_the_table_of_codes_is_up_to_date():
    assert text_of(ROOT / "docs/codes.md") == CODES["page"]()
    defined = sum(
        len(re.findall(r"^[A-Z_]+ = (?:Fault|bad_\w+|illegal_action)\(", text_of(x), re.M))
        for x in SOURCE.rglob("*.py")
    )
    assert len(FAULTS) == defined


def test_each_code_is_unique():
    assert [code for code, n in Counter(x.code for x in FAULTS).items() if n > 1] == []


@pytest.mark.parametrize(
    ("page", "folders"),
    [("rules.md", "core classic"), ("cards.md", "cards"), ("junior.md", "junior")],
)
def test_each_rule_in_the_docs_names_its_test(page, folders):
    tests = "".join(
        text_of(x) for name in folders.split() for x in (ROOT / "tests" / name).glob("*.py")
    )
    tables = re.findall(
        r"^\| Rule .*\| Test \|\n.*\n((?:\|.*\n)+)", text_of(ROOT / "docs" / page), re.MULTILINE
    )
    rows = "".join(tables).splitlines()
    assert len(rows) > 10
    assert [row for row in rows if f"def test_{row.split('`')[-2]}(" not in tests] == []
