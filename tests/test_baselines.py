"""Reading a baseline, and gating a run on it."""

import pytest

from gate_support import STATUSES, entries, gate, outcomes, saved_run, scripted, write_baseline
from support import BUILD, add_case, nnconform, write_cases

ONE = "add/broadcast/float32"


def test_a_seeded_fault_fails_the_gate_and_only_its_cases_are_named(run, tmp_path):
    baseline = tmp_path / "baseline.txt"
    gated = ["--op=SUB,FLOOR", "-j1", "--driver=seeded", "--baseline", baseline]
    known = [*gated, "--driver-option=fault=FLOOR/unwritten"]
    assert run(*known, "--update-baseline").exit_status == 0
    same = run(*known, "--strict")
    assert (same.exit_status, "floor/" in same.printed) == (0, False)
    assert outcomes(same, "expected") >= set(same.named("fail")) != set()

    worse = run(*gated, "--driver-option=fault=SUB/tail.4")
    assert worse.exit_status == worse.report["exit_status"] == 1
    assert outcomes(worse, "regression") == set(worse.named("fail")) != set()
    assert outcomes(worse, "unexpected_pass") == set(same.named("fail"))


def test_a_withdrawn_operation_fails_the_gate(tmp_path):
    saved = saved_run(tmp_path, lambda result: result["op"] in ("SUB", "FLOOR") and "unsupported")
    done = gate(saved, write_baseline(tmp_path, "unsupported op=FLOOR"))
    assert done.exit_status == 1
    assert {done.results[name]["op"] for name in outcomes(done, "regression")} == {"SUB"}
    assert "regressions in SUB" in done.printed
    assert "floor" not in done.printed.lower()


def test_a_run_with_no_verdict_fails_even_if_that_is_expected(tmp_path):
    saved = saved_run(tmp_path, lambda _: "unsupported")
    done = gate(saved, write_baseline(tmp_path, "unsupported *"))
    assert (done.exit_status, "no case reached a verdict" in done.printed) == (1, True)


def test_each_change_of_status_has_the_documented_outcome(tmp_path):
    table = {
        "pass": [None, "regression", "regression", "regression", "regression"],
        "fail": ["unexpected_pass", "expected", "regression", "regression", "regression"],
        "unsupported": ["unexpected_pass", "regression", "expected", "regression", "regression"],
        "crash": ["unexpected_pass", "regression", "regression", "expected", "regression"],
        "timeout": ["unexpected_pass", "regression", "regression", "regression", "expected"],
        "pass|fail": [None, "expected", "regression", "regression", "regression"],
    }
    cells = [(e, s, o) for e, row in table.items() for s, o in zip(STATUSES, row, strict=True)]
    cases = dict(zip(nnconform("list", "--op=ADD").stdout.split(), cells, strict=False))
    saved = saved_run(tmp_path, lambda result: cases.get(result["name"], (0, 0))[1])
    done = gate(saved, write_baseline(tmp_path, *(f"{c[0]} {name}" for name, c in cases.items())))
    assert [done.results[name].get("gate") for name in cases] == [cell[2] for cell in cells]


@pytest.mark.parametrize(
    ("status", "entry", "words"),
    [
        ("pass", f"fail {ONE}", "unexpected passes in ADD"),
        ("pass", "fail add/gone", "baseline.txt:3: fail add/gone"),
        ("fail", f"crash {ONE}", "changed, and no worse"),
    ],
)
def test_a_baseline_that_is_out_of_date_fails_only_when_strict(tmp_path, status, entry, words):
    saved = saved_run(tmp_path, lambda result: result["name"] == ONE and status)
    baseline = write_baseline(tmp_path, entry, version=1)
    done = gate(saved, baseline)
    assert (done.exit_status, words in done.printed) == (0, True)
    assert gate(saved, baseline, "--strict").exit_status == 1


@pytest.mark.parametrize(
    ("terms", "holds"),
    [
        ("op=aneuralnetworks_sub,Floor", lambda r: r["op"] in ("SUB", "FLOOR")),
        ("op!=ADD type=TENSOR_QUANT8_ASYMM", lambda r: r["op"] != "ADD" and r["type"] == "quant8"),
        ("option.activation=RELU6", lambda r: "activation=relu6" in r.get("options", "")),
        ("option.activation=3.0", lambda r: "activation=relu6" in r.get("options", "")),
        ("level>3", lambda r: r.get("level", 0) > 3),
        ("FLOOR/* name!=*/breaks/*", lambda r: r["op"] == "FLOOR" and "breaks" not in r["name"]),
    ],
)
def test_conditions(tmp_path, terms, holds):
    done = gate(saved_run(tmp_path, lambda _: "fail"), write_baseline(tmp_path, f"FAIL {terms}"))
    wanted = {name for name, result in done.results.items() if holds(result)}
    assert outcomes(done, "expected") == wanted
    assert 0 < len(wanted) < len(done.results)


@pytest.mark.parametrize(
    ("terms", "applies"),
    [
        ("cpu=avx2", True),
        ("cpu=avx", False),
        ("cpu!=AVX2", False),
        ("cpu=sve,fma cpu!=avx512f", True),
        ("driver.fault=ADD/unwritten", True),
        ("driver.fault!=ADD/unwritten", False),
    ],
)
def test_an_entry_for_another_machine_or_driver_is_idle_but_not_stale(
    run, tmp_path, terms, applies
):
    arguments = [write_cases(tmp_path, add_case("a")), "-j1", "--cpu-features=avx2,FMA"]
    arguments += ["--driver=seeded", "--driver-option=fault=ADD/unwritten"]
    arguments += ["--baseline", write_baseline(tmp_path, f"  fail * {terms}")]
    done = run(*arguments)
    assert (done.exit_status, done.report["gate"]["counts"]["stale"]) == (0 if applies else 1, 0)
    run(*arguments, "--update-baseline")
    assert f"fail * {terms}" in entries(arguments[-1])


def test_the_order_of_overlapping_entries_does_not_matter(tmp_path):
    def status_of(result):
        if result["name"] == "add/broadcast/float32/concurrent":
            return "crash"
        if result["name"].endswith("/concurrent"):
            return "unsupported"
        return result["op"] == "ADD" and result["type"] != "int32" and "fail"

    lines = ["fail op=ADD", "unsupported */concurrent", "crash add/broadcast/float32/concurrent"]
    lines.append("pass op=ADD type=int32 name!=*/concurrent")
    saved = saved_run(tmp_path, status_of)
    for order in (lines, lines[::-1]):
        assert gate(saved, write_baseline(tmp_path, *order), "--strict").exit_status == 0


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_a_baseline_reads_the_same_however_it_is_saved(tmp_path, encoding, newline):
    lines = [
        "",
        "Format : 1 ",
        "REASON: Déjà vu #2",
        "Link: https://example.org/#2",
        "",
        "\tfail\top=add  # why",
    ]
    baseline = tmp_path / "mes échecs.txt"
    baseline.write_bytes(newline.join(lines).encode(encoding))
    done = gate(saved_run(tmp_path, lambda r: r["op"] == "ADD" and "fail"), baseline, "--strict")
    assert done.exit_status == 0
    entry = done.report["gate"]["entries"][done.results[ONE]["entry"]]
    assert (entry["line"], entry["reason"], entry["link"]) == (
        6,
        "Déjà vu #2",
        "https://example.org/#2",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: it is empty"),
        ("fail *", ":1: a baseline starts with"),
        ("format: 3", ":1: the format is '3'"),
        ("format: 2\nreason: r\nfail * kind=bad", ":3: in 'kind=bad': there is no kind"),
        ("format: 2\nreason: r\nfail * error=9", ":3: in 'error=9': write kind=KIND or error<"),
        ("format: 2\nreason: r\nfail * error<1e-4", ":3: in 'error<1e-4': '1e-4' is not a number"),
        ("format: 2\nreason: r\ncrash * kind=memory", ":3: in 'kind=memory': only a 'fail'"),
        ("format: 2\nreason: r\nfail a/{b|c", ":3: in 'a/{b|c': a name may have one list"),
        ("format: 1\nfail *", ":2: an entry needs a 'reason:'"),
        ("format: 1\nreason: r\nfial *", ":3: 'fial' is no status"),
        ("format: 1\nreason: r\nfail", ":3: give a name or a condition"),
        ("format: 1\nreason: r\nfail my case", ":3: 'case' is a second name"),
        ('format: 1\nreason: r\nfail "my case', ":3: a quote is not closed"),
        ("format: 1\nreason: r\nfail ops=ADD", ":3: in 'ops=ADD': the conditions are"),
        ("format: 1\nreason: r\nfail op=AD", ":3: in 'op=AD': there is no operation"),
        ("format: 1\nreason: r\nfail op=ADD, SUB", ":3: in 'op=ADD,': a value is missing"),
        ("format: 1\nreason: r\nfail type=half", ":3: in 'type=half': there is no type"),
        ("format: 1\nreason: r\nfail option.x_y=1", ":3: in 'option.x_y=1': no operation has"),
        ("format: 1\nreason: r\nfail cpu=!avx", ":3: in 'cpu=!avx': write cpu!=avx"),
    ],
)
def test_a_mistake_is_named_with_its_line_before_anything_runs(tmp_path, text, message):
    baseline = tmp_path / "baseline.txt"
    baseline.write_text(text)
    done = nnconform("run", "--baseline", baseline)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{baseline}{message}" in done.stderr


def test_a_flaky_case_never_passes_quietly(run, tmp_path):
    def attempt(*more):
        (tmp_path / "driver.log").unlink(missing_ok=True)
        return run(
            *scripted(tmp_path, {2: ["fail", "fail", "pass"], 3: ["fail"]}), "--retries=2", *more
        )

    done = attempt()
    assert (done.exit_status, done.named("fail")) == (1, ["n2", "n3"])
    assert done.results["n2"]["attempts"] == ["fail", "fail", "pass"]
    assert "flaky" not in done.results["n3"]
    assert outcomes(attempt("--baseline", write_baseline(tmp_path, "fail n3")), "regression") == {
        "n2"
    }

    allowed = attempt("--baseline", write_baseline(tmp_path, "flaky *"))
    assert outcomes(allowed, "regression") == {"n3"}
    assert "n2: flaky (fail, then fail, then pass)" in allowed.printed

    baseline = write_baseline(tmp_path)
    assert attempt("--baseline", baseline, "--update-baseline", "--strict").exit_status == 0
    assert entries(baseline) == ["fail n3 kind=refused", "flaky n2"]


def test_require_makes_a_failure_of_what_is_unsupported(run, tmp_path):
    arguments = scripted(tmp_path, {2: ["unsupported"], 3: ["unsupported"]})
    assert run(*arguments, "--require=n1").exit_status == 0
    for pattern, failed in {
        "n[12]": ["n2"],
        "add": ["n2", "n3"],
        "type=float32 n3": ["n3"],
    }.items():
        done = run(*arguments, "--require", pattern)
        assert (done.exit_status, done.named("fail")) == (1, failed)
    assert "the script says so" in done.results["n3"]["message"]
    assert done.results["n3"]["rerun"].endswith("--filter=n3 --require '*'")

    idle = run(*arguments, "--require=CONV_2D")
    assert (idle.exit_status, "matches no selected case" in idle.printed) == (2, True)


def test_a_feature_level_selects_what_a_driver_of_that_level_can_run(run):
    level_1 = [f"--driver=exec:'{BUILD}/test/faulty-driver'"]
    level_1 += ["--driver-option=fault=level_1", "--op=ADD,ELU", "-j1"]
    whole = run(*level_1)
    chosen = run(*level_1, "--feature-level=1", "--require=*", "--filter=*[!t]")
    assert chosen.exit_status == 0
    assert any("/breaks/" in name for name in chosen.statuses)
    valid = {
        n for n in whole.named("pass") if whole.results[n]["type"] != "invalid" and n[-1] != "t"
    }
    assert valid == {n for n, result in chosen.results.items() if result["type"] != "invalid"}
    assert nnconform("list", "--op=ELU", "--feature-level=3").returncode == 2
    assert nnconform("list", "--op=ELU", "--feature-level=4").returncode == 0
