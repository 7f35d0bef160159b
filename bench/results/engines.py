"""Runs the shipped engines, and has nnconform make their scoreboards."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.measure import BenchError, processor
from bench.results.records import PAGES, counts_of, output_of, render, results_of, save


@dataclass(frozen=True)
class Engine:
    op_set: str
    name: str  # Of its baseline. The part before a hyphen is the driver.
    options: tuple[str, ...] = ()

    @property
    def driver(self) -> str:
        return self.name.partition("-")[0]

    @property
    def baseline(self) -> str:
        return f"baselines/{'onnx/' if self.op_set == 'onnx' else ''}{self.name}.txt"


ENGINES = (
    Engine("onnx", "onnxruntime"),
    Engine("onnx", "openvino"),
    Engine("onnx", "opencv"),
    Engine("onnx", "tract"),
    Engine("nnapi", "onnxruntime"),
    Engine("nnapi", "litert"),
    Engine("nnapi", "litert-reference", ("kernels=reference",)),
    Engine("nnapi", "litert-xnnpack", ("kernels=xnnpack",)),
    Engine("nnapi", "onednn", ("isa=avx2",)),
    Engine("nnapi", "xnnpack"),
    Engine("nnapi", "armnn"),
)
# What every engine of an op set runs for the scoreboard.
SELECTIONS = {"onnx": ("--quick", "--shard", "1/3"), "nnapi": ("--quick",)}
# These also run the whole suite, which the scoreboard leaves out.
WHOLE_RUNS = (ENGINES[0],)


def run(program: Path, path: Path, engine: Engine, selection: tuple[str, ...]) -> dict[str, Any]:
    arguments = ["--opset", engine.op_set, "--driver", engine.driver, *selection]
    arguments += [f"--driver-option={option}" for option in engine.options]
    results = results_of(program, path, *arguments, "--timeout=120")
    settings = results["run"]
    shard = ["--shard", settings["shard"]] if "shard" in settings else []
    if (
        (*["--quick"] * settings["quick"], *shard) != selection
        or settings["ops"]
        or settings["filter"]
    ):
        raise BenchError(f"{path} is a run of another selection; remove it")
    return {
        "op_set": engine.op_set,
        "driver": engine.driver,
        "options": [f"{key}={value}" for key, value in settings["driver_options"].items()],
        "version": results["driver"]["version"],
        "selection": " ".join(selection),
        "counts": counts_of(results),
    }


def measure(op_set: str, program: Path, runs: Path) -> None:
    selection = SELECTIONS[op_set]
    paths = {each: runs / f"{op_set}-{each.name}.json" for each in ENGINES if each.op_set == op_set}
    records = [
        run(program, path.with_name(f"whole-{path.name}"), each, ())
        for each, path in paths.items()
        if each in WHOLE_RUNS
    ]
    records += [run(program, path, each, selection) for each, path in paths.items()]
    page = PAGES / f"scoreboard-{op_set}"
    output_of(program, "scoreboard", *paths.values(), "--html", page.with_suffix(".html"))
    # Our own heading takes the place of the first line.
    tables = output_of(program, "scoreboard", *paths.values()).partition("\n")[2]
    tables = tables.replace("\n### ", "\n## ").strip()
    about = {"op_set": op_set, "selection": " ".join(selection), "processor": processor()}
    page.with_suffix(".md").write_text(render("scoreboard.md", tables=tables, **about))
    save(op_set, {"processor": processor(), "runs": records})
