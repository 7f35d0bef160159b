"""The results of an earlier run, or of another build, never stand for this one."""

import json
import shlex

import pytest

from gate_support import compile_library
from support import BUILD, ROOT, add_case, nnconform, run_with_report, write_cases

RELU = ["--op=RELU", "--filter=relu/*/float32", "-j1"]
OUTPUTS = {"--json": "r.json", "--junit": "r.xml", "--html": "r.html", "--markdown": "r.md"}
PLUGIN = (ROOT / "examples/drivers/relu.c").read_text()
# Each is added to the example plug-in, and makes it load the engine.
LINKED = "int engine(void); int use(void) { return engine(); }"
OPENED = """#include <dlfcn.h>
__attribute__((constructor)) static void load(void) { dlopen(ENGINE, RTLD_NOW); }"""
CONNECTED = """#include <sys/socket.h>
__attribute__((constructor)) static void call(void) { socket(AF_UNIX, SOCK_STREAM, 0); }"""


def build_engine(folder, number):
    return compile_library(folder / "libengine.so", f"int engine(void) {{ return {number}; }}")


def build_driver(folder, how):
    """Returns the value of --driver, and a function that changes the engine behind it."""
    engine = build_engine(folder, 1)
    if how.startswith("python"):
        (folder / "elsewhere").mkdir()
        module = folder / ("elsewhere/engine.py" if how == "python helper" else "engine.py")
        module.write_text("NUMBER = 1\n")
        script = folder / "driver.py"
        serve = f"import os; os.system({str(BUILD / 'bin/nnconform-reference')!r})"
        if how == "python helper":
            serve = (ROOT / "examples/drivers/relu.py").read_text()
        script.write_text(
            f"import sys; sys.path += [{str(module.parent)!r}]; import engine\n{serve}"
        )
        command = shlex.join([str(BUILD / "bin/nnconform-python"), "-B", str(script)])
        return f"exec:{command}", lambda: module.write_text("NUMBER = 2\n")

    source = PLUGIN + (OPENED if how == "opened" else LINKED)
    if how == "opened for a case":
        opening = "message) {\n"
        source = "#include <dlfcn.h>\n" + PLUGIN.replace(
            opening, opening + "dlopen(ENGINE, RTLD_NOW);", 1
        )
    flags = [f'-DENGINE="{engine}"', "-ldl"]
    if not how.startswith("opened"):
        flags += [f"-L{folder}", "-lengine", f"-Wl,-rpath,{folder}"]
    plugin = compile_library(folder / "plugin.so", source, *flags)
    command = shlex.join([str(BUILD / "bin/nnconform-host"), str(plugin)])
    if how == "script":
        script = folder / "start.sh"
        script.write_text(f"exec {command}\n")
        return f"exec:exec sh {script}", lambda: script.write_text(f"FAST=1 exec {command}\n")
    return f"exec:{command}" if how == "exec" else plugin, lambda: build_engine(folder, 2)


WAYS = ["linked", "opened", "opened for a case", "exec", "script", "python", "python helper"]


def as_interrupted(folder, report):
    lines = [{key: report[key] for key in ("format", "driver", "run")}, *report["results"][:3]]
    (folder / "report.json.partial").write_text("".join(json.dumps(line) + "\n" for line in lines))


@pytest.mark.parametrize("how", WAYS)
def test_resume_sees_that_the_engine_has_changed(run, tmp_path, how):
    driver, change = build_driver(tmp_path, how)
    arguments = [*RELU, "--driver", driver, "--resume"]
    first = run(*arguments)
    as_interrupted(tmp_path, first.report)
    assert "resuming with 3 results" in run(*arguments).printed
    assert ("resuming with" in run(*arguments).printed) == (how != "opened for a case")

    change()
    finished = run(*arguments)
    as_interrupted(tmp_path, first.report)
    for done in (finished, run(*arguments)):
        assert (done.exit_status, "is another build" in done.printed) == (2, True), done.printed


@pytest.mark.parametrize("how", WAYS)
def test_shards_of_two_builds_are_not_merged(tmp_path, how):
    driver, change = build_driver(tmp_path, how)

    def merge_after(*shards):
        for n in shards:
            nnconform("run", *RELU, "--driver", driver, f"--shard={n}/2", "--json", tmp_path / n)
        return nnconform("merge", tmp_path / "1", tmp_path / "2")

    assert merge_after("1", "2").returncode == 0
    change()
    done = merge_after("2")
    assert (done.returncode, "is another build" in done.stderr) == (2, True)


def test_one_build_may_be_in_two_folders(tmp_path):
    plugin = compile_library(tmp_path / "1.so", PLUGIN)
    (tmp_path / "2.so").write_bytes(plugin.read_bytes())
    for n in "12":
        driver = tmp_path / f"{n}.so"
        nnconform("run", *RELU, "--driver", driver, f"--shard={n}/2", "--json", tmp_path / n)
    assert nnconform("merge", tmp_path / "1", tmp_path / "2").returncode == 0


def test_finished_results_do_not_vouch_for_a_driver_that_is_out_of_sight(run, tmp_path):
    plugin = compile_library(tmp_path / "plugin.so", PLUGIN + CONNECTED)
    arguments = [*RELU, "--driver", plugin, "--resume"]
    first, again = run(*arguments), run(*arguments)
    assert "cannot be shown to be of this driver" in again.printed
    assert ("resuming" in again.printed, again.report) == (False, first.report)
    as_interrupted(tmp_path, first.report)
    assert "resuming with 3 results" in run(*arguments).printed


def test_nor_for_one_whose_command_names_a_file_that_has_changed(run, tmp_path):
    settings = tmp_path / "settings"
    arguments = [*RELU, "--resume", "--driver"]
    arguments.append(f"exec:SETTINGS={settings} {BUILD}/bin/nnconform-reference")
    for text, resumes in [("a", False), ("a", True), ("b", False)]:
        settings.write_text(text)
        assert ("resuming" in run(*arguments).printed) == resumes


@pytest.mark.parametrize(
    "failing",
    [
        ["run", "cases.jsonl", "--driver=exec:false"],
        ["run", "cases.jsonl", "--driver=exec:false", "--resume"],
        ["run", "cases.jsonl", "--driver=nothing"],
        ["run", "cases.jsonl", "--baseline=missing.txt"],
        ["run", "cases.jsonl", "--ops=missing.so"],
        ["run", "missing.jsonl"],
        ["merge", "missing.json"],
    ],
)
def test_a_command_that_fails_leaves_no_earlier_file_looking_current(tmp_path, failing):
    write_cases(tmp_path, add_case("earlier"))
    outputs = [word for pair in OUTPUTS.items() for word in pair]
    assert nnconform("run", "cases.jsonl", *outputs, cwd=tmp_path).returncode == 0
    before = {path.name: path.read_text() for path in tmp_path.iterdir()}
    for _ in range(2):
        assert nnconform(*failing, *outputs, cwd=tmp_path).returncode == 2
    for name in OUTPUTS.values():
        assert "did not finish" in (tmp_path / name).read_text()
    done = nnconform("merge", "r.json", cwd=tmp_path)
    assert (done.returncode, "did not finish" in done.stderr) == (2, True)
    assert (tmp_path / "r.json.superseded").read_text() == before["r.json"]

    done = nnconform("run", "cases.jsonl", *outputs, "--resume", cwd=tmp_path)
    assert "resuming with 1 results" in done.stdout
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_a_file_of_the_user_is_not_taken_for_the_copy(tmp_path):
    cases, mine = write_cases(tmp_path, add_case("a")), tmp_path / "report.json.superseded"
    mine.write_text("mine")
    assert run_with_report(tmp_path, "run", cases).exit_status == 0
    done = run_with_report(tmp_path, "run", cases)
    assert (done.exit_status, "is in the way" in done.printed) == (2, True)
    assert mine.read_text() == "mine"
