"""A condition that shrinking prints is made of a baseline's terms."""

import re

import pytest

from gate_support import gate, outcomes, saved_run, write_baseline
from support import nnconform, run_with_report

FAULTS = ["AVERAGE_POOL_2D/PD01", "MAX_POOL_2D/tail.16", "RELU/stale.inputs"]


def seeded(fault):
    return "--op", fault.split("/")[0], "--driver", "seeded", "--driver-option", f"fault={fault}"


def printed_terms(done):
    (group,) = (each for each in done.report["groups"] if each["shrunk"])
    (terms,) = re.findall(r"fails (?:only )?with (op=.*) \(", done.printed)
    assert terms == group["terms"]
    assert len(terms.split()) > 1
    return terms, group["reproducer"]


def options_of(result):
    pairs = (word.split("=", 1) for word in result.get("options", "").split())
    return {name: int(value) if value.lstrip("-").isdigit() else value for name, value in pairs}


def required(tmp_path, terms, *selection):
    """The cases that a driver which supports nothing then fails."""
    saved = saved_run(tmp_path, lambda _: "unsupported", *selection)
    done = run_with_report(tmp_path, "merge", saved, "--require", terms)
    return set(done.named("fail"))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("command", [("fuzz", "--seed=1", "--count=400"), ("run", "--shrink")])
def test_a_printed_condition_selects_its_cases(run, tmp_path, fault, command):
    found = run_with_report(tmp_path, *command, *seeded(fault), "--out", tmp_path / "out")
    terms, reproducer = printed_terms(found)
    baseline = write_baseline(tmp_path, f"fail {terms}")

    alone = run(reproducer, *seeded(fault), "--baseline", baseline)
    assert (alone.exit_status, len(outcomes(alone, "expected"))) == (0, 1), alone.printed

    suite = run(*seeded(fault), "--baseline", baseline)
    # A condition is fitted to single operations, with no concurrent execution and no rerun.
    unlike = re.compile("/concurrent$|/rerun=|/graph/")
    assert [name for name in outcomes(suite, "regression") if not unlike.search(name)] == []
    selected = outcomes(suite, "expected") & set(suite.named("fail"))
    selected |= outcomes(suite, "unexpected_pass")
    assert 0 < len(selected) < len(suite.results) * 0.75
    waived = {name for name, result in suite.results.items() if result.get("optional")}
    # The claim demands a graph only if it holds for each operation.
    graphs = {name for name, result in suite.results.items() if "steps" in result}
    assert required(tmp_path, terms, *seeded(fault)[:2]) - waived - graphs == selected - graphs


POOL = ("--op", "MAX_POOL_2D")
CONV = ("--opset", "onnx:17", "--op", "Conv")


@pytest.mark.parametrize(
    ("selection", "term", "holds"),
    [
        (POOL, "option.C%4!=0", lambda o: o["C"] % 4 != 0),
        (POOL, "option.pad_*>0", lambda o: any(o[k] > 0 for k in o if k.startswith("pad_"))),
        (POOL, "option.H>option.W", lambda o: o["H"] > o["W"]),
        (POOL, "option.H!=option.w", lambda o: o["H"] != o["W"]),
        (POOL, "option.form=explicit", lambda o: o["form"] == "explicit"),
        (POOL, "option.last_extent=1", lambda o: o.get("last_extent") == 1),
        (POOL, "option.with.PAD=1", lambda o: "with.PAD" in o),
        (CONV, "option.strides.0=2", lambda o: o.get("strides.0") == 2),
        (CONV, "option.pads.*>0", lambda o: any(o[k] > 0 for k in o if k.startswith("pads."))),
        (CONV, "option.auto_pad=same_upper", lambda o: o["auto_pad"] == "SAME_UPPER"),
    ],
)
def test_an_option_term_selects_what_it_says(tmp_path, selection, term, holds):
    saved = saved_run(tmp_path, lambda _: "unsupported", *selection)
    baseline = write_baseline(tmp_path, f"unsupported {term}")
    done = gate(saved, baseline)
    results, selected = done.results, outcomes(done, "expected")
    options = {name: options_of(result) for name, result in results.items()}
    assert selected == {name for name, o in options.items() if len(o) > 1 and holds(o)} != set()


@pytest.mark.parametrize(
    "term",
    [
        "option.C%0=1",
        "option.zz_*>0",
        "option.C=option.zz",
        "option.form=zz",
        "option.pads.x=1",
        "option.with.ZZ=1",
    ],
)
def test_a_wrong_option_term_is_named(term):
    done = nnconform("run", "--op=RELU", "--require", term)
    assert done.returncode == 2
    assert f"in '{term}'" in done.stderr
