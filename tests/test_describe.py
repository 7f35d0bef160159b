"""`describe`, `completion`, --help and --ops."""

import os
import re
import shlex
import shutil

import pytest

from support import BUILD, NNCONFORM, ROOT, nnconform, run_program

PACK = BUILD / "test/example_ops.so"


def completions(*words):
    return nnconform("__complete", *words).stdout.split()


def test_an_operation_has_the_rules_of_its_reference_page():
    printed = nnconform("describe", "aneuralnetworks_Roi_Align").stdout
    page = (ROOT / "generated/nnapi/docs/roi_align.md").read_text()
    rules = re.findall(r"^\| `(ROI_ALIGN\..*?)` \|", page, re.MULTILINE)
    assert re.findall(r"^  (ROI_ALIGN\.\S+):", printed, re.MULTILINE) == rules != []
    assert "TENSOR_QUANT16_ASYMM with scale 0.125" in printed
    assert "quant8_signed, from level 4" in nnconform("describe", "add").stdout


def test_a_rule_is_explained_with_its_place_and_its_test():
    printed = nnconform("describe", "[add.A.rank]").stdout
    assert printed.startswith("ADD.a.rank: its rank is from 1 to 4\n")
    assert "a driver must enforce it: at validation" in printed
    assert (ROOT / re.search(r"spec: (.*):\d+", printed)[1]).exists()
    case = re.search("tested by: (.*)", printed)[1]
    assert nnconform("list", "--op=ADD", "--filter", case).stdout == f"{case}\n"


def test_the_rules_on_every_model_are_listed():
    listed = {line.split(":")[0] for line in nnconform("describe", "rules").stdout.splitlines()}
    assert "model.order" in listed
    groups = ("operand.", "model.", "limit.", "execution.")
    assert {id_ for group in groups for id_ in completions("describe", group)} == listed
    assert "a driver must enforce it: no" in nnconform("describe", "LIMIT.RANK").stdout


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("conv2d", "CONV_2D"),
        ("add.a.rnk", "ADD.a.rank"),
        ("model.ordre", "model.order"),
        ("zzzzzzzz", "list --ops"),
    ],
)
def test_an_unknown_name_gets_a_suggestion(typed, meant):
    done = nnconform("describe", typed)
    assert (done.returncode, meant in done.stderr) == (2, True)


def test_every_command_has_examples_that_use_its_own_options():
    commands = completions("")
    assert {"run", "merge", "report", "describe", "completion"} < set(commands)
    for command in commands:
        examples = nnconform(command, "--help").stdout.split("Examples:")[1]
        assert f"nnconform {command} " in examples
        assert set(re.findall(r" (--[\w-]+)", examples)) | {"--ops"} <= set(
            completions(command, "--")
        )


# Bash and zsh have no way to ask for completions without a terminal, so their function is called.
IN_SHELL = {
    "bash": """source <(nnconform completion bash)
        COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _nnconform nnconform; echo "${{COMPREPLY[@]}}" """,
    "zsh": """compdef() {{ :; }}; _files() {{ :; }}; compadd() {{ shift; print -l -- $@; }}
        source <(nnconform completion zsh)
        words=({words}); CURRENT=$#words; _nnconform""",
    "fish": "nnconform completion fish | source; complete -C {line}",
}


@pytest.mark.parametrize("shell", IN_SHELL)
def test_completion(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    environment = {"PATH": f"{NNCONFORM.parent}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    for line, wanted in {
        "nnconform me": ["merge"],
        "nnconform run --quick --upd": ["--update-baseline"],
        "nnconform run --op ADD,ROI_": ["ADD,ROI_ALIGN", "ADD,ROI_POOLING"],
        "nnconform fuzz --op soft": ["softmax"],
        "nnconform run --driver ref": ["reference"],
        "nnconform describe ADD.a.ra": ["ADD.a.rank"],
        "nnconform completion ": ["bash", "fish", "zsh"],
        "nnconform run --json no_such_": [],
    }.items():
        script = IN_SHELL[shell].format(words=shlex.join(line.split(" ")), line=shlex.quote(line))
        options = ["--no-config"] if shell == "fish" else []
        done = run_program(shell, *options, "-c", script, env=environment, cwd=tmp_path)
        assert done.stdout.split() == wanted, done.stderr


def test_a_value_after_an_equals_sign_is_completed():
    assert completions("run", "--op", "=", "SOFT") == ["SOFTMAX"]
    assert completions("run", "--op=SOFT") == ["--op=SOFTMAX"]


@pytest.mark.skipif(not PACK.exists(), reason="the example pack is not built")
def test_ops_loads_a_pack_into_the_command_its_driver_and_its_rerun(run, tmp_path):
    pack = ["--ops", os.path.relpath(PACK)]
    assert "EXAMPLE_GELU" not in nnconform("list", "--ops").stdout.split()
    assert "EXAMPLE_GELU" in nnconform("list", *pack, "--ops").stdout.split()
    assert nnconform("list", *pack, "--op=example_gelu").stdout.startswith("example_gelu/")
    assert nnconform("describe", "example_gelu", *pack).stdout.startswith("EXAMPLE_GELU, code")

    faulty = ["--driver=seeded", "--driver-option=fault=EXAMPLE_GELU/unwritten"]
    done = run("--op=EXAMPLE_GELU", "--quick", "-j1", *faulty, *pack, *pack)
    rerun = done.results[done.named("fail")[0]]["rerun"]
    assert rerun.count("--ops") == 1
    assert "0 passed, 1 failed" in run_program("sh", "-c", rerun, cwd=tmp_path).stdout

    missing = nnconform("run", "--ops=missing.so")
    assert (missing.returncode, "cannot load the op pack missing.so" in missing.stderr) == (2, True)
