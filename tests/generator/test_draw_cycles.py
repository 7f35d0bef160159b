"""Draws that wait for each other are refused, and those that only seem to are not."""

import pytest


def draw(project, *lines):
    project.edit("examples:", "\n    ".join(["sample:\n  draw:", *lines]) + "\nexamples:")


@pytest.mark.parametrize(
    ("lines", "cycle"),
    [
        (["N: C + 1", "C: N + 1"], "N -> C -> N"),
        (["N: N + 1"], "N -> N"),
        (["N: factors[0]"], "N -> factors -> factors.shape -> N"),
        (["C: cells // 2"], "C -> cells -> C"),
        (["C: input.size"], "C -> input.shape -> C"),
        (["N: wide", "wide: 2 * N"], "N -> wide -> N"),
        (["N: 2 if mode == 1 else 3", "mode: N % 2"], "N -> mode -> N"),
        (["input.range: [0, input.peak]"], "input.range -> input -> input.range"),
    ],
)
def test_a_cycle_is_refused_at_its_draw(project, lines, cycle):
    draw(project, *lines)
    status, complaints = project.generate()
    assert status == 2
    first = cycle.split()[0]
    assert f"error: the draw '{first}' depends on itself: {cycle}\n" in complaints
    assert f"scale.yaml:{project.line_of(lines[0])}:" in complaints


@pytest.mark.parametrize(
    "lines",
    [
        ["N: C + 1"],
        ["N: C", "C: N", "input.shape: [2, 3]"],  # The shape gives both.
        ["N: C if mode == 0 else 2", "C: N if mode == 1 else 3"],  # One is always free.
        ["N: len([C, C])", "C: N"],
        ["N: 1 if mode >= 0 or C > 1 else 2", "C: N"],
        ["rows: pick(1, 3)", "N: rows", 'factors: "[rows] * N"'],
    ],
)
def test_draws_that_can_be_made_are_accepted(project, lines):
    draw(project, *lines)
    assert project.generate() == (0, "")


def test_a_default_does_not_hide_a_cycle_unless_the_operand_is_never_given(project):
    steps = "attributes:\n  - {name: steps, list: int64, default: [1]}\noutputs:\n  - {"
    project.edit("outputs:\n  - {", steps)
    draw(project, "N: steps[0]", 'steps: "[1] * N"')
    assert "depends on itself: steps -> N -> steps" in project.generate()[1]
    project.edit("    N: steps[0]", "    steps.present: false\n    N: steps[0]")
    assert project.generate() == (0, "")
