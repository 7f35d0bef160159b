"""Joins each engine's findings.yaml with its reproducers and its baselines."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import pydantic

from bench.measure import ROOT, BenchError
from bench.results.engines import ENGINES
from bench.results.records import load

REASON = re.compile(r"reason: (?:([a-z0-9-]+): )?")
FAILURE = re.compile(r"\s*(?:pass\|)?(?:fail|crash|timeout)\S* (\S+)")


class Finding(pydantic.BaseModel, extra="forbid"):
    kind: Literal["defect", "convention", "documented", "untraced"]
    seen_in: list[str] = pydantic.Field(min_length=1)
    not_in: list[str] = []
    text: str
    # The rest is not in the file.
    reproducer: str = ""
    cases: set[str] = set()
    has_pattern: bool = False


class Findings(pydantic.BaseModel, extra="forbid"):
    title: str
    releases: list[str] = pydantic.Field(min_length=1)  # The current one comes first.
    notes: list[str]
    findings: dict[str, Finding]
    # The rest is not in the file.
    op_set: str
    driver: str
    baselines: list[str]

    def seen(self, *, now: bool) -> dict[str, Finding]:
        """Those of the current release, or the others. The most cases come first."""
        ranked = sorted(self.findings.items(), key=lambda item: (-len(item[1].cases), item[0]))
        return {name: each for name, each in ranked if (self.releases[0] in each.seen_in) == now}


def failure_entries(baseline: Path) -> Iterator[tuple[int, str, str]]:
    """For each entry that expects a failure: its line, its finding's name and its first term."""
    name = ""
    for number, line in enumerate(baseline.read_text().splitlines(), 1):
        if reason := REASON.match(line):
            name = reason[1] or ""
        elif entry := FAILURE.match(line):
            yield number, name, entry[1]


def add_cases(finding: Finding, term: str) -> None:
    if "*" in term or "/" not in term:
        finding.has_pattern = True
    elif listed := re.fullmatch(r"(.*)\{(.*)\}(.*)", term):
        finding.cases |= {listed[1] + each + listed[3] for each in listed[2].split("|")}
    else:
        finding.cases.add(term)


def read(root: Path, op_set: str, driver: str) -> Findings:
    folder = root / "findings" / ("onnx" if op_set == "onnx" else "") / driver
    path = folder / "findings.yaml"
    baselines = [e.baseline for e in ENGINES if (e.op_set, e.driver) == (op_set, driver)]
    try:
        engine = Findings(**load(path), op_set=op_set, driver=driver, baselines=baselines)
    except pydantic.ValidationError as error:
        raise BenchError(f"{path}: {error}") from error

    def finding(name: str, place: str | Path) -> Finding:
        if name not in engine.findings:
            raise BenchError(f"{place}: {path} has no finding '{name}'")
        return engine.findings[name]

    for reproducer in folder.glob("*.jsonl"):
        finding(reproducer.stem, reproducer).reproducer = str(reproducer.relative_to(root))
    for baseline in baselines:
        for number, name, term in failure_entries(root / baseline):
            add_cases(finding(name, f"{baseline}:{number}"), term)
    for name, each in engine.findings.items():
        if unknown := {*each.seen_in, *each.not_in} - {*engine.releases}:
            raise BenchError(f"{path}: '{name}' has the release {min(unknown)}, not in `releases`")
    return engine


def read_all(root: Path = ROOT) -> list[Findings]:
    drivers = dict.fromkeys((each.op_set, each.driver) for each in ENGINES)
    return [read(root, op_set, driver) for op_set, driver in drivers]
