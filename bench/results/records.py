"""What the steps share: running nnconform, keeping what was measured, and filling a template."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

import jinja2
import yaml

from bench.measure import ROOT, BenchError

DATA = Path(__file__).parent / "data"
PAGES = ROOT / "docs/results"
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
TEMPLATES.filters["n"] = "{:,}".format
TEMPLATES.globals["standards"] = {"onnx": "ONNX", "nnapi": "NNAPI"}


def render(page: str, **values: Any) -> str:
    return TEMPLATES.get_template(f"{page}.j2").render(values)


def save(name: str, record: dict[str, Any]) -> None:
    text = yaml.safe_dump(record, sort_keys=False, width=120, default_flow_style=None)
    (DATA / f"{name}.yaml").write_text(f"# Written by `python -m bench.results {name}`.\n{text}")


def load(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8-sig"))


def output_of(program: Path, *arguments: str | Path, may_fail: bool = False) -> str:
    """With `may_fail`, cases may fail. A command that cannot do its job is always an error."""
    done = subprocess.run([program, *arguments], cwd=ROOT, stdout=subprocess.PIPE, text=True)
    if done.returncode not in ((0, 1) if may_fail else (0,)):
        words = " ".join(map(str, arguments))
        raise BenchError(f"`nnconform {words}` ended with status {done.returncode}")
    return done.stdout


def results_of(program: Path, path: Path, *arguments: str) -> Any:
    """The results of `nnconform run ARGUMENTS`, which only runs if the file is missing."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        output_of(program, "run", *arguments, "--json", path, may_fail=True)
    return json.loads(path.read_text())


def counts_of(results: Any) -> dict[str, int]:
    counts = Counter(each["status"] for each in results["results"])
    return {name: counts[name] for name in ("pass", "fail", "crash", "timeout", "unsupported")}
