"""The options of the oneDNN and XNNPACK drivers."""

import pytest

from support import BUILD, ROOT, nnconform


def driver(engine, *options):
    plugin = BUILD / f"lib/nnconform/{engine}.so"
    if not plugin.exists():
        pytest.skip(f"{engine} is not installed")
    return ["--driver", plugin, *(f"--driver-option={option}" for option in options)]


@pytest.mark.parametrize(
    ("engine", "option", "message"),
    [
        ("xnnpack", "isa=avx2", "there is no option 'isa'; the options are: threads"),
        ("xnnpack", "threads=0", "'threads' is '0', must be a whole number from 1 to 256"),
        ("xnnpack", "threads=2x", "'threads' is '2x', must be a whole number"),
        ("onednn", "threads=99999999999", "must be a whole number"),
        ("onednn", "isa=neon", "'isa' is 'neon', must be one of: all, sse41"),
        ("onednn", "implementation=", "must be one of: first, last"),
    ],
)
def test_a_bad_option_says_what_is_allowed(engine, option, message):
    done = nnconform("run", "--op", "NEG", *driver(engine, option))
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize("engine", ["onednn", "xnnpack"])
def test_several_threads_give_right_answers(run, engine):
    cases = ["--op", "CONV_2D", "--filter", "conv_2d/same_dilated/float32*"]
    done = run(*cases, *driver(engine, "threads=2"))
    assert done.exit_status == 0, done.printed
    assert done.statuses["conv_2d/same_dilated/float32"] == "pass"


def test_isa_caps_the_instruction_set(run, monkeypatch):
    monkeypatch.setenv("ONEDNN_VERBOSE", "1")
    case = ROOT / "findings/onednn/elu-negative-alpha.jsonl"
    done = run(case, "--verbose", *driver("onednn", "isa=sse41"))
    assert "isa:Intel SSE4.1" in done.printed


def test_the_last_implementation_does_not_saturate(run):
    case = ROOT / "findings/onednn/unsigned-products-saturate.jsonl"
    assert run(case, *driver("onednn", "isa=avx2")).named("fail")
    assert run(case, *driver("onednn", "isa=avx2", "implementation=last")).named("pass")
