"""Graph patterns are written out, and a mistake in one is named with its place."""

import pytest

PATTERNS = """\
opset: nnapi
reader: SCALE
types: [float32]
patterns:
  twice:
    steps:
      first: {op: SCALE, 0: {input: [2, 3]}, factors: [4, 5]}
      second: {op: SCALE, factors: $first.factors}
    variants:
      squared: {second: {mode: squared}}
"""


def test_a_variant_keeps_what_it_does_not_name(project):
    project.write("patterns/demo.yaml", PATTERNS)
    (operands,) = (
        line for line in project.generated("patterns.cpp").splitlines() if '.choice = "' in line
    )
    assert '{.name = "0", .from = PatternLink{0}}' in operands
    assert '{.name = "factors", .from = PatternLink{0, "factors"}}' in operands


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("$first.factors", "$frist", 8, "unknown earlier step 'frist'"),
        ("$first.factors", "$first-factors", 8, "'$first-factors' is no link"),
        ("second: {op: SCALE,", "second: {", 8, "the step 'second' has no `op`"),
        ("[4, 5]", "[[4], [5, 6]]", 7, "not numbers in rows of one length"),
        ("{input: [2, 3]}", "{input: [2, 3], values: [1, 2]}", 7, "2 values do not fill [2, 3]"),
        ("{input: [2, 3]}", "{shape: [2, 3]}", 7, "unknown key 'shape'"),
        ("{input: [2, 3]}", "{input: [2], type: flaot32}", 7, "unknown type 'flaot32'"),
        ("{second: {mode: squared}}", "{second: 3}", 10, "a step holds keys and values"),
    ],
)
def test_a_mistake_is_named(project, old, new, line, cause):
    project.write("patterns/demo.yaml", PATTERNS.replace(old, new))
    status, complaints = project.generate()
    assert status == 2
    assert f"demo.yaml:{line}:" in complaints
    assert cause in complaints
    assert not (project.out / "patterns.cpp").exists()
