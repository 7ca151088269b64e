import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

import chevalet
from chevalet.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60 if chevalet.COMPILED else 20,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The commands follow the environment, and the tests must not follow the developer's.
os.environ["LANGUAGE"] = "en"
os.environ.pop("CHEVALET_LEXICON", None)

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def pytest_runtest_setup(item):
    if item.get_closest_marker("bulk") and not chevalet.COMPILED:
        pytest.skip("bulk tests need the compiled modules")


@pytest.fixture(scope="session")
def shared_data():
    """Real records and perft positions, which other people wrote and so are not shipped."""
    if not SHARED_DATA.is_dir():
        stop = pytest.fail if os.environ.get("CHEVALET_REQUIRE_DATA") else pytest.skip
        stop("the outside test data is not at ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def lexicon():
    return chevalet.Lexicon.french()


@pytest.fixture
def run(capsys):
    """Run a command; return its exit status, its output and its errors."""

    def run(*argv):
        try:
            status = main([str(arg) for arg in argv])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def open_page():
    """Open an address in a browser profile of its own. A script error fails the test."""
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        stop = pytest.fail if os.environ.get("CHEVALET_REQUIRE_DATA") else pytest.skip
        stop("chromium is not on the PATH")
    errors = []

    def open_page(url, **options):
        page = browser.new_context(**options).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield open_page
        browser.close()
    assert errors == []
