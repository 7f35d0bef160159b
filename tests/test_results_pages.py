"""docs/results/ says what the findings, the baselines and the kept measurements say."""

import json

import pytest

from bench.measure import BenchError
from bench.results import engines, findings, pages
from support import NNCONFORM, ROOT


def test_the_pages_are_up_to_date():
    stale = [path.name for path, text in pages.texts().items() if path.read_text() != text]
    assert stale == [], "run `python -m bench.results write`"


def test_every_baseline_and_reproducer_has_a_page():
    baselines = {ROOT / each.baseline for each in engines.ENGINES}
    assert baselines == set((ROOT / "baselines").rglob("*.txt"))
    linked = [each.reproducer for one in findings.read_all() for each in one.findings.values()]
    assert {ROOT / path for path in linked if path} == set((ROOT / "findings").rglob("*.jsonl"))


FINDINGS = """
title: Some engine
releases: ["2", "1"]
notes: []
findings:
  old: {kind: defect, seen_in: ["1"], not_in: ["2"], text: Gone.}
  rare: {kind: untraced, seen_in: ["2"], text: Rare.}
  usual: {kind: defect, seen_in: ["2", "1"], text: Usual.}
"""
BASELINE = """
reason: usual: Wrong.
  fail add/{a|b}/float32 kind=values
  crash add/a/float32 cpu=avx2
  pass|fail op=SUB
reason: rare: Dies.
  crash add/c/float32
reason: It lacks this.
  unsupported mul/a/float32
"""


@pytest.fixture
def read(tmp_path):
    def read_tract(text=FINDINGS, baseline=BASELINE):
        for name, content in [
            ("findings/onnx/tract/findings.yaml", text),
            ("baselines/onnx/tract.txt", baseline),
        ]:
            (tmp_path / name).parent.mkdir(parents=True)
            (tmp_path / name).write_text(content)
        return findings.read(tmp_path, "onnx", "tract")

    return read_tract


def test_the_current_release_and_the_largest_finding_come_first(read):
    engine = read()
    assert list(engine.seen(now=True)) == ["usual", "rare"]
    assert list(engine.seen(now=False)) == ["old"]
    usual = engine.findings["usual"]
    assert (usual.cases, usual.has_pattern) == ({"add/a/float32", "add/b/float32"}, True)


@pytest.mark.parametrize(
    ("changed", "error"),
    [
        ({"baseline": BASELINE.replace("rare:", "new:")}, r"tract.txt:7: .* no finding 'new'"),
        ({"baseline": BASELINE.replace("rare: ", "")}, r"tract.txt:7: .* no finding ''"),
        ({"text": FINDINGS.replace('not_in: ["2"]', 'not_in: ["3"]')}, "'old' has the release 3"),
        ({"text": FINDINGS.replace("untraced", "bug")}, "findings.rare.kind"),
    ],
)
def test_a_finding_that_does_not_fit_is_an_error(read, changed, error):
    with pytest.raises(BenchError, match=error):
        read(**changed)


def test_a_run_is_counted_and_one_of_another_selection_is_refused(tmp_path):
    path, reference = tmp_path / "run.json", engines.Engine("nnapi", "reference")
    selection = ("--quick", "--shard", "1/100")
    record = engines.run(NNCONFORM, path, reference, selection)
    assert sum(record["counts"].values()) == len(json.loads(path.read_text())["results"])
    assert record["counts"]["pass"] > 0
    with pytest.raises(BenchError, match="another selection"):
        engines.run(NNCONFORM, path, reference, ("--quick",))
