"""Whatever Arm NN fails has been explained in docs/armnn.md."""

import re
from fnmatch import fnmatchcase
from functools import partial

import pytest

from support import BUILD, ROOT

pytestmark = pytest.mark.skipif(
    not (BUILD / "lib/nnconform/armnn.so").exists(), reason="Arm NN is not installed"
)


def without_braces(glob):
    braces = re.search(r"\{(.*?)\}", glob)
    if not braces:
        return [glob]
    choices = (glob.replace(braces[0], choice, 1) for choice in braces[1].split(","))
    return [plain for choice in choices for plain in without_braces(choice)]


def findings():
    """Each glob of the table, with the message that its row quotes, if any."""
    table = (ROOT / "docs/armnn.md").read_text().split("## Findings")[1].split("\n#")[0]
    for cases, rest in re.findall(r"^\| (`.*?) \|(.*)", table, re.MULTILINE):
        message = re.search(r'Its message has "(.*?)"', rest)
        for quoted in re.findall("`(.*?)`", cases):
            for glob in without_braces(quoted):
                yield glob, message[1] if message else ""


def unexplained_failures(done):
    known = list(findings())
    return [
        name
        for name, result in done.results.items()
        if result["status"] not in ("pass", "unsupported")
        and not any(fnmatchcase(name, glob) and text in result["message"] for glob, text in known)
    ]


@pytest.fixture
def run_armnn(run, monkeypatch):
    # Fresh heap memory is filled, so that reading it gives the same result in every run.
    monkeypatch.setenv("MALLOC_PERTURB_", "165")
    monkeypatch.setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")
    # A long L2_NORMALIZATION takes CpuRef seconds, and many more on a busy machine.
    return partial(run, "--driver", "armnn", "--timeout", 120)


def test_every_failure_is_a_finding(run_armnn, capsys):
    done = run_armnn()
    unexplained = unexplained_failures(done)
    with capsys.disabled():
        print(f"\narmnn: {done.report['summary']}; to run alone: {unexplained}")
    assert len({done.results[name]["op"] for name in done.named("pass")}) >= 60

    # PACK overruns the heap, and the process may die of it only in a later case. Such a case is
    # rare, and has nothing wrong with it in a process of its own.
    assert len(unexplained) <= 10, unexplained
    for name in unexplained:
        alone = run_armnn("--op", done.results[name]["op"], "--filter", name)
        assert alone.statuses[name] in ("pass", "unsupported"), alone.printed
