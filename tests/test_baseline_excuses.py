"""An entry excuses the failure that was recorded, on the cases that were recorded."""

import json

import pytest

from gate_support import entries, gate, outcomes, saved_run, write_baseline, wrong
from support import add_case, write_cases

ONE = "add/broadcast/float32"


def outcome_of(baseline, change, *arguments):
    saved = saved_run(baseline.parent, lambda result: result["name"] == ONE and change)
    return gate(saved, baseline, *arguments).results[ONE].get("gate")


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        (wrong(error=1.1), "expected"),
        (wrong(error=35), "expected"),
        (wrong("bias", 0), "expected"),
        (wrong(error=120), "regression"),
        (wrong(error=1e35), "regression"),
        (wrong("not-finite"), "regression"),
        (wrong("unwritten"), "regression"),
        (wrong("execution", 0), "regression"),
        (wrong("memory"), "regression"),
        (wrong("declined", 0), "regression"),
        ("unsupported", "regression"),
    ],
)
def test_an_update_records_the_kind_and_the_rough_size(tmp_path, change, outcome):
    baseline = tmp_path / "baseline.txt"
    assert outcome_of(baseline, wrong(error=12), "--update-baseline") == "expected"
    assert outcome_of(baseline, change) == outcome


def test_the_size_is_that_of_a_real_run(run, tmp_path):
    def gated(error, *more):
        cases = write_cases(tmp_path, add_case("a", expected=[11, 22 + error]))
        return run(cases, "--baseline", tmp_path / "baseline.txt", *more)

    assert gated(1e-3, "--update-baseline").exit_status == 0
    assert gated(2e-3, "--strict").exit_status == 0
    worse = gated(0.1)
    assert (worse.exit_status, "expected fail kind=values error<" in worse.printed) == (1, True)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("entry", [f"fail {ONE}", "fail *", "pass|fail *", "crash *", "flaky *"])
def test_what_is_no_wrong_answer_is_excused_only_by_name(tmp_path, entry, version):
    baseline = write_baseline(tmp_path, "driver: reference", entry, version=version)
    changes = [wrong("memory"), wrong("declined", 0)]
    changes.append(wrong("memory") | {"attempts": ["fail", "pass"]})
    changes.append(wrong("memory") | {"status": "crash", "attempts": ["crash", "fail", "crash"]})
    # As the first release stored it.
    changes.append({"status": "fail", "message": "output 0: the driver wrote outside the buffer"})
    for change in changes:
        assert outcome_of(baseline, change) == "regression"
    assert outcome_of(baseline, "unsupported", "--require=*") == "regression"


@pytest.mark.parametrize("more", [{}, {"attempts": ["fail", "pass"]}])
def test_corruption_can_be_recorded_but_takes_no_other_reason(tmp_path, more):
    baseline = write_baseline(tmp_path, f"fail {ONE} kind=values")
    assert outcome_of(baseline, wrong("memory") | more, "--update-baseline") == "expected"
    assert "kind=memory" in baseline.read_text().split("Not explained yet.")[1]


def test_a_crash_excuses_no_wrong_answer(tmp_path):
    assert outcome_of(write_baseline(tmp_path, f"crash {ONE}"), wrong()) == "regression"


@pytest.mark.parametrize("status", [wrong(), "crash", "timeout"])
@pytest.mark.parametrize("before", [[], ["fail|crash|timeout add/gone"], ["fail op=ADD"]])
def test_a_new_built_in_case_is_not_excused(tmp_path, status, before):
    baseline = write_baseline(tmp_path, *before, version=1)
    saved = saved_run(tmp_path, lambda result: result["op"] == "ADD" and status)
    document = json.loads(saved.read_text())
    earlier = tmp_path / "earlier.json"
    (new,) = [result for result in document["results"] if result["name"] == ONE]
    document["results"].remove(new)
    document["summary"][new["status"]] -= 1
    earlier.write_text(json.dumps(document))
    done = gate(earlier, baseline, "--update-baseline")
    assert done.exit_status == 0
    assert len(entries(baseline)) < len(outcomes(done, "expected")) / 2
    assert outcomes(gate(saved, baseline), "regression") == {ONE}


def test_a_new_case_in_a_file_is_not_excused(run, tmp_path):
    cases = [add_case(f"bug/{n}", expected=[9, 9]) for n in range(5)]
    arguments = ["--baseline", tmp_path / "baseline.txt"]
    run(write_cases(tmp_path, *cases[:4]), *arguments, "--update-baseline")
    assert outcomes(run(write_cases(tmp_path, *cases), *arguments), "regression") == {"bug/4"}


def test_an_update_keeps_what_someone_chose(tmp_path):
    chosen = ["fail op=SUB kind=values error<500", f"fail {ONE} kind=values error<1e9  # Varies."]
    baseline = write_baseline(tmp_path, *(f"  {line}" for line in chosen))
    saved = saved_run(tmp_path, lambda r: (r["op"] == "SUB" or r["name"] == ONE) and wrong())
    assert gate(saved, baseline, "--update-baseline", "--strict").exit_status == 0
    assert entries(baseline) == chosen


def test_an_update_follows_a_size_that_has_changed_much(tmp_path):
    baseline = tmp_path / "baseline.txt"
    for error, limit in [(5, 30), (2, 30), (2000, 10000), (200, 10000), (2, 10)]:
        outcome_of(baseline, wrong(error=error), "--update-baseline")
        assert entries(baseline) == [f"fail {ONE} kind=values error<{limit}"]


def test_one_name_of_a_list_can_go(tmp_path):
    baseline = write_baseline(tmp_path, f"  fail {ONE}/{{relu|relu1|relu6}} kind=values  # Why.")
    saved = saved_run(tmp_path, lambda r: r["name"] in (f"{ONE}/relu", f"{ONE}/relu6") and wrong())
    assert outcomes(gate(saved, baseline), "unexpected_pass") == {f"{ONE}/relu1"}
    gate(saved, baseline, "--update-baseline")
    assert entries(baseline) == [
        f"fail {ONE}/relu kind=values  # Why.",
        f"fail {ONE}/relu6 kind=values",
    ]


def test_partial_runs_upgrade_a_pattern_of_format_1_in_steps(tmp_path):
    baseline = write_baseline(tmp_path, "  fail op=ADD,SUB", version=1)
    gate(saved_run(tmp_path, lambda _: wrong(), "--op=ADD"), baseline, "--update-baseline")
    assert [line for line in entries(baseline) if "add/" not in line] == [
        "fail op=SUB upgrade=pending"
    ]
    gate(saved_run(tmp_path, lambda _: wrong(), "--op=SUB"), baseline, "--update-baseline")
    assert all(line.endswith(" kind=values error<10") for line in entries(baseline))


def test_entries_for_two_machines_both_outlive_an_upgrade(run, tmp_path):
    baseline = write_baseline(tmp_path, "fail a cpu=one", "fail a cpu=two", version=1)
    cases = write_cases(tmp_path, add_case("a", expected=[9, 9]))
    run(cases, "--baseline", baseline, "--update-baseline", "--cpu-features=one,two")
    assert [line.split()[2:4] for line in entries(baseline)] == [
        ["cpu=one", "kind=values"],
        ["cpu=two", "kind=values"],
    ]


def test_the_index_of_entries_misses_no_form_of_glob(run, tmp_path):
    globs = ["a/b", "c/*", "*/d", "*/e/*", "f?g", "[h]i/j", r"k\*", "*l*", "m/*/n", "O/*"]
    fitting = ["a/b", "c/x", "x/d", "x/e/x", "fxg", "hi/j", "k*", "xlx", "m/x/x/n", "O/x"]
    others = ["a/bx", "c", "x/dx", "e/x", "fg", "xi/j", "kx", "x", "m/n", "o/x"]
    cases = [add_case(name, expected=[9, 9]) for name in fitting + others]
    baseline = write_baseline(tmp_path, *(f"fail {glob}" for glob in globs))
    done = run(write_cases(tmp_path, *cases), "--baseline", baseline)
    assert outcomes(done, "expected") == set(fitting)
