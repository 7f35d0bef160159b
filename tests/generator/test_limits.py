"""Past each limit the refusal is clear, and comes within a cap on memory and processor time."""

import re
import resource

import pytest

from nnconform.generator import limits

CAPS = [(resource.RLIMIT_AS, 512 * 2**20), (resource.RLIMIT_CPU, 20)]


def listed(item, count):
    return f"[{', '.join(item.replace('#', str(index)) for index in range(count))}]"


def trailing(name):
    return "".join(f"  - {{name: {name}{i}, scalar: int32, trailing: true}}\n" for i in range(20))


def doubling(depth):
    """Each chained comparison compiles its middle twice."""
    return f"(1 if 0 < {doubling(depth - 1)} < 9 else 0)" if depth else "N"


ALIASES = "notes:\n  - &n0 some text\n" + "".join(
    f"  - &n{level + 1} {listed(f'*n{level}', 9)}\n" for level in range(12)
)
DEEP_ALIASES = "notes:\n  - &n0 x\n" + "".join(f"  - &n{i + 1} [*n{i}]\n" for i in range(2000))
LIKES = "".join(f"  - {{name: e{i}, source: x, like: two_rows}}\n" for i in range(100))
CHAIN = "".join(f"\n  v{i}: v{i + 1}" for i in range(200))
LISTS = "".join(f'\n  v{i + 1}: "[v{i}]"' for i in range(200))
VARIABLES = ", ".join(f"V{index}: [float32, int32]" for index in range(40))
RULES = "".join(f"  r{i}: {{require: x, says: x, violate: {{x: 1}}}}\n" for i in range(300))
LONG_DATA = f"{{shape: [2, 50000], data: {listed('1', 100_000)}}}"

# The limit's words, then pairs of what is replaced and by what.
EDITS = {
    "file": ("bytes in a file", "let:", "#" * limits.FILE_BYTES + "\nlet:"),
    "flow": ("levels of nesting", "N * C", "[" * 500_000),
    "block": ("levels of nesting", " N * C", "\n    " + "- " * 500_000 + "1"),
    "aliases": ("with its aliases written out", "let:", f"{ALIASES}let:"),
    "deep_aliases": ("levels of nesting", "let:", f"{DEEP_ALIASES}let:"),
    "name": ("characters in a name", "shape: [N]}", f"shape: [{'N' * 65}]}}"),
    "long": ("characters in an expression", "N * C", "N + " * 5000 + "C"),
    "deep": ("levels in an expression", "N * C", "N + " * 41 + "C"),
    "terms": ("terms in an expression", "N * C", doubling(18)),
    "chain": ("names in a chain", "N * C", f"v0{CHAIN}\n  v200: 1"),
    "lists": ("lists within lists", "N * C", f"1\n  v0: 1{LISTS}"),
    "rows": ("type rows in an op", "{T: float32,", f"{{{VARIABLES},"),
    "forms": (
        "forms in an op",
        "outputs:\n  - {",
        f"{trailing('t')}outputs:\n{trailing('u')}  - {{",
    ),
    "rules": ("rules in an op", "rules:\n", f"rules:\n{RULES}"),
    "axes": ("axes in a tensor", "[2, 3], data", f"{listed('1', 33)}, data"),
    "elements": (
        "elements in an example's tensor",
        "{shape: [2, 3], data: [2, 4, 6, -12, 15, 18]}",
        "{shape: [2000000000, 2000000000], ignored: true}",
    ),
    "data": (
        "characters of data in an op's cases",
        "100}}\n",
        f"100}}}}\n{LIKES}",
        "mode: plain",
        f"mode: {'x' * 400_000}",
    ),
}
FRAGMENTS = {
    "uses": ("uses of fragments in an op", 12, "include: [NEXT, NEXT, NEXT, NEXT]"),
    "depth": ("nested fragments", 30, "include: [NEXT]"),
    "text": (
        "characters of fragments in an op",
        12,
        "params: {p: text}\ninclude: [{use: NEXT, with: {p: " + "$p" * 100 + "}}]",
    ),
    "values": (
        "characters of fragments in an op",
        12,
        "params: {p: 1}\ninclude: [{use: NEXT, with: {p: " + listed("$p", 100) + "}}]",
    ),
}


def test_each_excess_is_refused_under_caps(project):
    """One spec for each excess, all in one process."""
    expected = {}

    def add(name, words, *edits):
        text = project.text.replace("SCALE", name.upper())
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert text.count(old) == 1, (name, old)
            text = text.replace(old, new)
        (project.spec.parent / f"{name}.yaml").write_text(text)
        expected[name] = words

    for name, (words, *edits) in EDITS.items():
        add(name, words, *edits)
    for name, (words, count, text) in FRAGMENTS.items():
        add(name, words, "let:", f"include: [{name}0]\nlet:")
        for index in range(count):
            project.write(
                f"fragments/{name}{index}.yaml", text.replace("NEXT", f"{name}{index + 1}")
            )
        project.write(f"fragments/{name}{count}.yaml", "params: {p: 0}")

    done = project.run(limits=CAPS)
    assert done.returncode == 2, done.stderr[-2000:]
    refusals = [line for line in done.stderr.splitlines() if "error: over the limit of" in line]
    for name, words in expected.items():
        pattern = rf"/{name}\d*\.yaml:\d+:\d+: .*{words}"
        assert any(re.search(pattern, line) for line in refusals), (name, done.stderr)
    assert not project.out.exists()


def test_too_many_cases_are_refused(project, monkeypatch):
    monkeypatch.setattr(limits, "CASES", 1)
    assert "over the limit of 1 cases from an op's examples" in project.generate()[1]


def test_a_large_example_within_the_limits_is_generated(project):
    project.edit("[[1, 2, 3], [-4, 5, 6]]", LONG_DATA)
    project.edit(
        "{shape: [2, 3], data: [2, 4, 6, -12, 15, 18]}", "{shape: [2, 50000], ignored: true}"
    )
    done = project.run(limits=CAPS)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("count", "said"), [(300, "of which these are the first 100"), (20_000, "thousands of values")]
)
def test_a_flood_of_mistakes_is_cut_short(project, count, said):
    project.edit("let:", f"notes: {listed('#', count)}\nlet:")
    status, complaints = project.generate()
    assert status == 2
    assert said in complaints
    assert len(complaints) < 50_000
