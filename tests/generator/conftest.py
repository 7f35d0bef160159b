import os
import resource
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from nnconform.generator.cli import main

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

PYTHON = Path(__file__).resolve().parents[2] / "python"

SCALE = """\
op: SCALE
code: 1000
summary: Multiplies each row by a factor.
types:
  - {T: float32, since: 1}
  - {T: quant8, since: 1}
inputs:
  - {name: input, tensor: T, shape: [N, C]}
  - {name: factors, tensor: int32, shape: [N]}
  - {name: mode, scalar: int32, one_of: {plain: 0, squared: 1}}
outputs:
  - {name: output, tensor: T, shape: [N, C], quantized_like: input}
let:
  cells: N * C
rules:
  positive:
    require: all(f > 0 for f in factors)
    says: each factor is positive
    violate: {factors: "[0] * N"}
examples:
  - name: two_rows
    source: worked out from the formula
    inputs:
      input: [[1, 2, 3], [-4, 5, 6]]
      factors: [2, 3]
      mode: plain
    outputs:
      output: {shape: [2, 3], data: [2, 4, 6, -12, 15, 18]}
    types:
      - float32
      - row: quant8
        quantization: {input: {scale: 0.5, zero_point: 100}}
"""


@dataclass
class Project:
    root: Path
    capsys: pytest.CaptureFixture
    text: str = SCALE

    @property
    def spec(self):
        return self.root / "specs/demo/scale.yaml"

    @property
    def out(self):
        return self.root / "generated"

    def write(self, name, text):
        path = self.root / "specs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")

    def edit(self, old, new):
        assert self.text.count(old) == 1
        self.text = self.text.replace(old, new)
        self.write("demo/scale.yaml", self.text)

    def generate(self, *options):
        """Returns the exit status and the complaints."""
        status = main(["--specs", str(self.root / "specs"), "--out", str(self.out), *options])
        return status, self.capsys.readouterr().err

    def run(self, *options, before="", limits=(), **keywords):
        """In a process of its own, which runs the code `before` first."""

        def set_limits():
            for kind, value in limits:
                resource.setrlimit(kind, (value, value))

        code = f"{before}\nimport nnconform.generator.__main__"
        folders = ["--specs", self.root / "specs", "--out", self.out]
        return subprocess.run(
            [sys.executable, "-c", code, *folders, *options],
            env=os.environ | {"PYTHONPATH": str(PYTHON)},
            preexec_fn=set_limits,
            text=True,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300} | keywords,
        )

    def snapshot(self):
        paths = self.out.rglob("*")
        return {str(p.relative_to(self.out)): p.is_file() and p.read_bytes() for p in paths}

    def generated(self, name):
        assert self.generate() == (0, "")
        return (self.out / name).read_text()

    def line_of(self, snippet):
        return self.text[: self.text.rindex(snippet)].count("\n") + 1


@pytest.fixture
def project(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    project = Project(tmp_path, capsys)
    project.write("demo/scale.yaml", SCALE)
    return project
