"""A spec of each released format still opens."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_frozen_specs_of_format_1_keep_their_meaning(project):
    shutil.rmtree(project.root / "specs")
    shutil.copytree(ROOT / "tests/formats/spec-1", project.root / "specs")
    page = project.generated("docs/row_scale.md")
    assert "| short+nchw | input, factors, mode, bias, nchw | output | 1 |" in page
    assert "| `ROW_SCALE.positive` | each factor is positive | error | at validation |" in page
    codes = re.sub(r"\s", "", project.generated("tests/row_scale_test.cpp"))
    assert "{102,104,106,92,110,112" in codes
    assert '.operation("ROW_SCALE", ' in project.generated("tests/repeat_test.cpp")
