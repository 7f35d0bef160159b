import fcntl
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from support import BUILD, NNCONFORM, nnconform, run_with_report

LARGE = re.compile(rb"/computed/(layer=|tiles,|[^/]*=70001,)")


@pytest.fixture
def run(tmp_path):
    return partial(run_with_report, tmp_path, "run")


@pytest.fixture
def validate(tmp_path):
    return partial(run_with_report, tmp_path, "validate")


@pytest.fixture
def show_figure(capsys):
    """Prints a line of the log. An xdist worker's standard output goes nowhere."""

    def show(text):
        with capsys.disabled():
            print(f"\n{text}", file=sys.stderr)

    return show


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where nnconform is installed. It is moved after that, which it must not notice."""
    if given := os.environ.get("NNCONFORM_PREFIX"):
        yield Path(given)
        return
    first = tmp_path_factory.mktemp("prefix")
    subprocess.run(
        ["cmake", "--install", BUILD, "--prefix", first], check=True, capture_output=True
    )
    moved = first.rename(first.with_name("installé ici"))
    yield moved
    shutil.rmtree(moved)


@pytest.fixture(scope="session")
def exported_suite(tmp_path_factory, worker_id):
    """Computing the suite costs more than running it, so all workers share one copy.

    It lacks the large cases, which take longer to read than to compute.
    """
    base = tmp_path_factory.getbasetemp()
    path = (base if worker_id == "master" else base.parent) / "suite.jsonl"
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            unfinished = path.with_suffix(".part")
            export = subprocess.Popen([NNCONFORM, "export"], stdout=subprocess.PIPE)
            with export, unfinished.open("wb") as file:
                file.writelines(line for line in export.stdout if not LARGE.search(line))
            assert export.returncode == 0
            unfinished.rename(path)
    return path


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    program = next(found, None) or pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Opens a page, which must raise no error, open no dialog and fetch nothing."""
    page = browser.new_page(viewport={"width": 1400, "height": 900})
    events, requests = [], set()
    page.on("pageerror", lambda error: events.append(error))
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: requests.add(request.url.split("#")[0]))

    def open_file(path):
        page.goto(path.as_uri(), timeout=120_000)
        return page

    yield open_file
    page.close()
    assert events == []
    assert len(requests) == 1


@pytest.fixture(scope="session")
def driver_arguments():
    listed = nnconform("list", "--drivers").stdout.splitlines()
    present = {line.split()[0] for line in listed if "missing" not in line}

    def arguments(driver, *options):
        if driver not in present:
            pytest.skip(f"{driver} is not installed")
        return ["--driver", driver, *(f"--driver-option={option}" for option in options)]

    return arguments
