"""Whatever Arm NN fails has been explained in docs/armnn.md."""

import re
from fnmatch import fnmatchcase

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


def explained_globs():
    findings = (ROOT / "docs/armnn.md").read_text().split("## Findings")[1].split("\n#")[0]
    first_cells = re.findall(r"^\| (`.*?) \|", findings, re.MULTILINE)
    return [
        g for cell in first_cells for q in re.findall("`(.*?)`", cell) for g in without_braces(q)
    ]


def test_every_failure_is_a_finding(run, capsys):
    done = run("--driver", "armnn")
    with capsys.disabled():
        print(f"\narmnn: {done.report['summary']}")
    globs = explained_globs()
    failures = done.named("fail") + done.named("crash") + done.named("timeout")
    assert [name for name in failures if not any(fnmatchcase(name, g) for g in globs)] == []
    assert len({done.results[name]["op"] for name in done.named("pass")}) >= 60
