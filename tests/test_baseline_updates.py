"""What --update-baseline writes."""

import random

import pytest

from gate_support import STATUSES, entries, gate, outcomes, saved_run, write_baseline, wrong
from support import add_case, nnconform, write_cases

ONE = "add/broadcast/float32"


def update(baseline, status_of, *selection):
    done = gate(
        saved_run(baseline.parent, status_of, *selection), baseline, "--update-baseline", "--strict"
    )
    assert done.exit_status == 0, done.printed
    return done


def expectations(baseline):
    """What the baseline expects of each case, found by trying each status on the whole suite."""
    found = {}
    for status in STATUSES[1:]:
        done = gate(saved_run(baseline.parent, lambda _, status=status: status), baseline)
        found |= dict.fromkeys(outcomes(done, "expected"), status)
    return found


def not_passing(done):
    return {name: status for name, status in done.statuses.items() if status != "pass"}


@pytest.mark.parametrize(
    ("status_of", "wanted"),
    [
        (lambda r: None, []),
        (lambda r: r["name"] == ONE and "crash", [f"crash {ONE}"]),
        (lambda r: r["op"] != "FLOOR" and "unsupported", ["unsupported op=ADD,SUB"]),
        (lambda r: r["type"] == "float16" and "unsupported", ["unsupported type=float16"]),
        (
            lambda r: (r["op"], r["type"]) == ("SUB", "quant8") and "unsupported",
            ["unsupported op=SUB type=quant8"],
        ),
        (
            lambda r: r["op"] == "ADD" and r["name"] != ONE and "unsupported",
            [f"pass {ONE}", "unsupported op=ADD"],
        ),
        (
            lambda r: (
                r["op"] == "ADD" and "activation=relu6" in r.get("options", "") and "unsupported"
            ),
            ["unsupported op=ADD option.activation=relu6"],
        ),
        (
            lambda r: r["name"].startswith(f"{ONE}/relu") and wrong(),
            [f"fail {ONE}/{{relu|relu1|relu6}} kind=values error<10"],
        ),
    ],
)
def test_the_entries_are_few(tmp_path, status_of, wanted):
    update(tmp_path / "new.txt", status_of)
    assert entries(tmp_path / "new.txt") == wanted


def random_driver(seed):
    chance = random.Random(seed)
    words = [
        "add/",
        "sub/",
        "floor/",
        "float16",
        "quant8",
        "computed",
        "/relu",
        "concurrent",
        "breaks",
    ]
    faults = [
        (chance.sample(words, chance.randint(1, 2)), chance.choice(STATUSES[1:])) for _ in range(4)
    ]

    def status_of(result):
        noise = random.Random(f"{seed}{result['name']}")
        if noise.random() < 0.02:
            return noise.choice(STATUSES)
        return next((s for some, s in faults if all(w in result["name"] for w in some)), None)

    return status_of


PARTS = [
    ["--op=ADD"],
    ["--op=ADD,SUB", "--quick"],
    ["--op=ADD,FLOOR", "--filter=*/float16*"],
    ["--op=ADD,SUB", "--shard=1/1", "--feature-level=1"],
]


@pytest.mark.parametrize("seed", range(len(PARTS)))
def test_an_update_is_exact_and_changes_nothing_outside_its_run(tmp_path, seed):
    baseline = tmp_path / "baseline.txt"
    before = not_passing(update(baseline, random_driver(seed)))
    part = update(baseline, random_driver(seed + 100), *PARTS[seed])
    outside = {name: status for name, status in before.items() if name not in part.statuses}
    assert expectations(baseline) == outside | not_passing(part)

    after = not_passing(update(baseline, random_driver(seed + 200)))
    assert expectations(baseline) == after
    assert "subset=" not in baseline.read_text()
    assert "nothing to update" in update(baseline, random_driver(seed + 200)).printed


def test_a_partial_run_finds_stale_only_what_it_has_seen(tmp_path):
    baseline = write_baseline(tmp_path, "fail add/gone", "fail sub/gone", "fail */gone")
    done = gate(saved_run(tmp_path, lambda _: None, "--op=ADD"), baseline)
    assert [entry["stale"] for entry in done.report["gate"]["entries"]] == [True, False, False]


@pytest.mark.parametrize("lead", ["Exception from core.cpp:105:", "Building node 1\nCaused by:"])
def test_a_declined_case_gets_the_engines_cause_as_its_reason(tmp_path, lead):
    message = f"{lead}\nthe device lacks rounding units"
    declined = {"status": "unsupported", "message": message}
    update(tmp_path / "baseline.txt", lambda r: r["op"] == "FLOOR" and declined)
    assert "reason: the device lacks rounding units\n" in (tmp_path / "baseline.txt").read_text()


def test_reasons_and_comments_are_kept(tmp_path):
    baseline = tmp_path / "baseline.txt"
    baseline.write_text(
        "# Ours.\nformat: 1\n\n"
        "reason: Fixed since.\nlink: https://example.org/1\n  fail sub/broadcast/float32\n\n"
        "reason: Half fixed.\nlink: https://example.org/2\n  # Ask the DSP team.\n"
        "  fail op=ADD  # All of it.\n\n"
        "reason: Unchanged.\n  UNSUPPORTED   op=floor\n\n"
        "reason: Got worse.\n  fail sub/broadcast/quant8\n"
    )
    worse = {"sub/broadcast/quant8": "crash", "sub/broadcast/float16": "timeout"}
    update(
        baseline,
        lambda r: (
            worse.get(r["name"])
            or ("unsupported" if r["op"] == "FLOOR" else r["name"] == ONE and wrong())
        ),
    )
    assert baseline.read_text() == (
        "# Ours.\nformat: 2\ndriver: reference\n\n"
        "reason: Half fixed.\nlink: https://example.org/2\n  # Ask the DSP team.\n"
        f"  fail {ONE} kind=values error<10  # All of it.\n\n"
        "reason: Unchanged.\n  UNSUPPORTED   op=floor\n\n"
        "reason: Got worse.\n  crash sub/broadcast/quant8\n\n"
        "reason: Not explained yet.\n  timeout sub/broadcast/float16\n"
    )


def test_any_name_survives(run, tmp_path):
    odd = [
        "a b",
        "*",
        "a?",
        "[a]",
        "#a",
        "a #b",
        "a\nb",
        "a\r",
        "\t",
        '"',
        "a\\",
        "\\n",
        "\\x41",
        "op=ADD",
    ]
    odd += [
        "reason: x",
        "é\u2028",
        "a\0b",
        '<script>alert(1)</script> ]]> "$(x)"',
        "d [1]/x",
        "d [1]/y",
        "l/{a|b}",
        "l/|",
        "l/{",
        "l/x",
        "l/y",
        "l/",
        "kind=values",
    ]
    plain = ["a", "ab", "A", "A B", "a\0c", "d 1/x", "n", "l/a", "l/z"]
    cases = [add_case(name, expected=[0, 0]) for name in odd] + [add_case(name) for name in plain]
    baseline = tmp_path / "baseline.txt"
    assert (
        run(
            write_cases(tmp_path, *cases), "--baseline", baseline, "--update-baseline", "--strict"
        ).exit_status
        == 0
    )

    cases = [add_case(name, expected=[0, 0]) for name in odd + plain]
    done = run(write_cases(tmp_path, *cases), "--baseline", baseline)
    assert (outcomes(done, "expected"), outcomes(done, "regression")) == (set(odd), set(plain))


def test_a_run_of_other_files_drops_nothing(run, tmp_path):
    baseline = tmp_path / "baseline.txt"
    for name in "ab":
        cases = [add_case(f"{name}{n}", expected=[0, 0]) for n in range(2)] + [add_case(f"{name}2")]
        run(
            write_cases(tmp_path, *cases, name=f"{name}.jsonl"),
            "--baseline",
            baseline,
            "--update-baseline",
        )
    done = run(tmp_path / "a.jsonl", tmp_path / "b.jsonl", "--baseline", baseline, "--strict")
    assert (done.exit_status, len(outcomes(done, "expected"))) == (0, 4)


def test_a_run_with_errors_updates_nothing(tmp_path):
    baseline = write_baseline(tmp_path, "fail b")
    before = baseline.read_text()
    for more in ([write_cases(tmp_path, add_case("a"), "{cut")], ["--op=ADD", "--filter=none"]):
        assert nnconform("run", *more, "--baseline", baseline, "--update-baseline").returncode == 2
        assert baseline.read_text() == before
