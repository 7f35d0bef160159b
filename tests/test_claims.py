"""A claims file says what an engine supports, and so what is run and what must not be declined."""

import json
import re
import shlex

import pytest

from gate_support import cases_seen, entries, saved_run, scripted, write_baseline
from support import add_case, nnconform, run_program, run_with_report, write_cases


def write_claims(folder, *lines):
    path = folder / "acme.claims"
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def listed(*arguments):
    done = nnconform("list", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def declining(folder):
    return scripted(folder, {"*": ["unsupported"]})[1:]


def test_a_file_selects_and_reports_what_it_claims(run, tmp_path):
    claims = write_claims(
        tmp_path,
        "# Acme 2",
        "opset: onnx:17",
        "supported op=Relu,Neg type=float32,int8  # Since 1.0",
        "unsupported */concurrent",
    )
    whole = run("--opset=onnx:17", "--op=Relu,Neg")
    expected = [
        name
        for name, result in whole.results.items()
        if not name.endswith("/concurrent")
        and all(
            step["op"] in ("Relu", "Neg") and step["type"] in ("float32", "int8")
            for step in [result, *result.get("steps", [])]
        )
    ]
    assert "relu-14/graph/curves,neg/plain/float32" in expected
    assert "relu-14/graph/curves,abs/plain/float32" in whole.results.keys() - expected
    saved = (tmp_path / "report.json").rename(tmp_path / "whole.json")

    done = run("--claims", claims)
    assert (done.exit_status, done.named("pass")) == (0, expected)
    outcome = f"{len(expected)} passed, 0 failed, 0 declined"
    assert f"{claims}:3: supported op=Relu,Neg type=float32,int8: {outcome}" in done.printed
    assert [claim["outcome"] for claim in done.report["claims"]] == [outcome, "left out"]
    for form in ("--markdown", "--html", "--junit"):
        page = nnconform("report", tmp_path / "report.json", form, "/dev/stdout").stdout
        assert "--claims" in page
        assert outcome in page or form == "--junit"

    merged = run_with_report(tmp_path, "merge", saved, "--claims", claims)
    assert (list(merged.results), merged.report["claims"]) == (expected, done.report["claims"])
    exported = nnconform("export", "--claims", claims, "--op=Neg").stdout.splitlines()
    assert [json.loads(line)["name"] for line in exported] == [n for n in expected if n[0] == "n"]
    assert listed("--claims", claims, "--ops") == ["Neg", "Relu"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_is_saved(tmp_path, encoding):
    claims = write_claims(tmp_path, "supported op=FLOOR", "unsupported type=invalid,relaxed")
    plain = listed("--claims", claims)
    claims.write_bytes(claims.read_text().replace("\n", "\r\n").encode(encoding))
    assert listed("--claims", claims) == plain


def test_a_claimed_case_must_not_be_declined_and_no_other_is_run(run, tmp_path):
    arguments = scripted(tmp_path, {2: ["unsupported"], 3: ["unsupported"], 4: ["crash"]})
    claims = write_claims(tmp_path, "supported op=ADD", "unsupported n{3|4}", "supported op=SUB")
    done = run(*arguments, "--claims", claims)
    assert (done.exit_status, done.named("fail")) == (1, ["n2"])
    assert set(cases_seen(tmp_path)) == {1, 2, 5, 6}
    assert f"claimed at {claims}:1: the script says so" in done.results["n2"]["message"]
    assert [claim["outcome"] for claim in done.report["claims"]] == [
        "3 passed, 0 failed, 1 declined",
        "left out",
        "no case in this run",
    ]
    again = run_program(*shlex.split(done.results["n2"]["rerun"]))
    assert (again.returncode, "fail: n2" in again.stdout) == (1, True)


def test_cases_that_must_be_refused_have_the_type_invalid(tmp_path):
    def has_them(*lines):
        return any("/breaks/" in n for n in listed("--claims", write_claims(tmp_path, *lines)))

    assert has_them("supported op=FLOOR")
    assert has_them("supported op=FLOOR type=float16,invalid")
    assert not has_them("supported op=FLOOR type=float16")


def test_each_operation_of_a_graph_is_held_to_its_own_type_and_options(tmp_path):
    def names(filter_, *lines):
        claims = write_claims(tmp_path, "opset: 17", *lines)
        return listed("--claims", claims, "--filter", filter_)

    widened = "relu-14/graph/widened/drawn1/float16"
    lines = ["supported op=Relu type=float32", "supported op=Cast type=float32"]
    assert widened not in names("relu*", *lines)
    assert widened in names("relu*", *lines, "supported op=Cast type=float16")
    assert widened not in names(
        "relu*", "supported *", "unsupported op=Cast option.row=float16-float32"
    )


def test_the_operations_of_a_subgraph_must_be_claimed_but_not_required(run, tmp_path):
    claims = write_claims(tmp_path, "supported op=IF type=float32")
    assert "no case is selected" in nnconform("list", "--claims", claims).stderr
    inner = run("--op=IF", "--filter=type=float32")
    ops = {step["op"] for result in inner.results.values() for step in result["steps"]}
    claims = write_claims(tmp_path, f"supported op={','.join(ops)}")
    assert set(inner.results) <= set(listed("--claims", claims, "--op=IF"))
    saved = saved_run(tmp_path, lambda _: "unsupported", "--op=IF", "--filter=type=float32")
    assert run_with_report(tmp_path, "merge", saved, "--require=IF").named("fail")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("suported op=Add", "a line starts with 'supported'"),
        ("supported op=Ad", "there is no operation 'Ad'"),
        ("supported type=flaot32", "there is no type 'flaot32'"),
        ("supported typ=float32", "the conditions are"),
        ("supported op=Add option.axsi=1", "no operation has the option 'axsi'"),
        ("supported", "give a name or a condition"),
        ("supported Add,Sub", "write op=Add,Sub"),
        ("supported op=Add cpu=avx2", "cannot select cases"),
        ("supported op=Add,CONV_2D", "CONV_2D is an operation of NNAPI"),
        ("supported op=Add,Gelu", "onnx:17 has no Gelu"),
        ("supported op=Add,Not type=float32", "Not has no case of these types"),
        ("supported op=Add type=float32,relaxed", "ONNX has no type relaxed"),
        ("supported op=Not option.highest_rank=40", "matches no case"),
        ("unsupported not-1/*/concurent", "matches no case"),
        ("opset: onnx", "the op set is given twice"),
        ("format: 2", "is this a baseline?"),
    ],
)
def test_a_wrong_line_is_named_before_any_case_runs(tmp_path, line, cause):
    claims = write_claims(tmp_path, "opset: onnx:17", "supported op=Relu", "", line)
    done = nnconform("run", "--claims", claims, "--op=Relu", "--quick")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{claims}:4: " in done.stderr
    assert cause in done.stderr


def test_a_gate_that_tests_nothing_is_not_green(run, tmp_path):
    def refusal(lines, *arguments):
        done = nnconform("run", "--claims", write_claims(tmp_path, *lines), *arguments)
        assert done.returncode == 2
        return done.stderr

    assert "claims nothing" in refusal(["# To do", "unsupported op=ADD"])
    assert "no case is selected" in refusal(["supported op=FLOOR"], "--op=NEG")
    assert "are about onnx:17" in refusal(["opset: 17", "supported op=Neg"], "--opset=onnx:13")
    cases = write_cases(tmp_path, add_case("one"))
    assert "acme.claims:2: " in refusal(["supported one", "supported two"], cases)
    shadowed = ["supported op=FLOOR", "supported op=NEG", "unsupported neg/*"]
    assert "acme.claims:2: 'supported op=NEG' claims no case:" in refusal(shadowed)
    assert "claims no case of IF" in refusal(["supported op=FLOOR,IF type=float32"])

    graph = "--filter=conv_2d/graph/pad_conv/plain/float32"
    assert "only graphs" in run(graph, "--require=CONV_2D").printed
    claims = write_claims(tmp_path, "supported op=FLOOR")
    assert "would be overwritten" in nnconform("run", "--claims", claims, "--json", claims).stderr


def test_shards_and_a_resumed_run_give_the_plain_run(run, tmp_path):
    claims = write_claims(tmp_path, "supported op=FLOOR type=float16", "supported neg/*/int32")
    plain = run("--claims", claims)
    shards = [tmp_path / f"{index}.json" for index in (1, 2)]
    for index, path in enumerate(shards, 1):
        done = nnconform("run", "--claims", claims, f"--shard={index}/2", "--json", path)
        assert done.returncode == 0
    merged = run_with_report(tmp_path, "merge", *shards)
    assert (merged.results, merged.report["claims"]) == (plain.results, plain.report["claims"])

    header = {key: plain.report[key] for key in ("format", "driver", "run")}
    journal = "".join(json.dumps(line) + "\n" for line in [header, *plain.report["results"][::2]])
    (tmp_path / "report.json.partial").write_text(journal)
    text = claims.read_text()
    claims.write_text(text.replace("float16", "float32"))
    assert "the claims of" in run("--claims", claims, "--resume").printed
    assert "other claims" in nnconform("merge", *shards, "--claims", claims).stderr
    claims.write_text(text.replace("\n", "  # A comment.\n"))
    resumed = run("--claims", claims, "--resume")
    assert "resuming with" in resumed.printed
    assert (resumed.results, resumed.report["claims"]) == (plain.results, plain.report["claims"])


def test_an_update_under_claims_keeps_the_entries_of_other_cases(run, tmp_path):
    claims = write_claims(tmp_path, "supported op=FLOOR type=float16")
    lines = ["fail op=FLOOR type=float32 kind=values", "unsupported op=NEG"]
    baseline = write_baseline(tmp_path, *lines)
    gate = ["--driver=reference", "--claims", claims, "--baseline", baseline]
    done = run(*gate, "--update-baseline", "--strict")
    assert (done.exit_status, baseline.read_text().splitlines()[-2:]) == (0, lines)

    # One that was made under the claims is about them, so its patterns can be stale.
    baseline.unlink()
    assert run(*gate, "--update-baseline").exit_status == 0
    baseline.write_text(baseline.read_text() + "reason: Old.\nfail op=NEG kind=values\n")
    assert "1 stale" in run(*gate).printed


def test_fuzz_draws_only_what_is_claimed(tmp_path):
    lines = ["supported op=ADD,NEG type=float16", "unsupported option.activation=relu"]
    claims = write_claims(tmp_path, *lines, "unsupported */second_run")
    options = ["--claims", claims, "--seed=1", "--out", tmp_path / "out"]
    done = run_with_report(tmp_path, "fuzz", *options, "--count=100")
    assert done.report["claims"][0]["outcome"] == "100 passed, 0 failed, 0 declined"
    assert f"--claims {claims}" in nnconform("report", tmp_path / "report.json").stdout
    steps = [step for each in done.results.values() for step in [each, *each.get("steps", [])]]
    assert len(steps) > 100
    assert {(step["op"], step["type"]) for step in steps} == {
        ("ADD", "float16"),
        ("NEG", "float16"),
    }
    assert not any(re.search(r"activation=relu\b", step["options"]) for step in steps)

    declined = run_with_report(tmp_path, "fuzz", *options, "--count=3", *declining(tmp_path))
    assert (declined.exit_status, len(declined.named("fail"))) == (1, 3)
    result = declined.results["fuzz/1/2"]
    assert result["options"] == done.results["fuzz/1/2"]["options"]
    again = run_with_report(tmp_path, *shlex.split(result["rerun"])[1:], "--out", tmp_path / "out")
    assert (again.results["fuzz/1/2"]["options"], again.exit_status) == (result["options"], 1)
    replay = run_program(*shlex.split(declined.report["groups"][0]["rerun"]))
    assert "1 failed" in replay.stdout


@pytest.mark.parametrize("op_set", ["nnapi", "onnx"])
def test_a_filter_of_terms_selects_what_a_baseline_would_match(run, op_set):
    selection = [f"--opset={op_set}", "--op=FLOOR,EQUAL", "--quick"]
    results = run(*selection).results
    for type_ in {result["type"] for result in results.values()}:
        matching = [name for name, result in results.items() if result["type"] == type_]
        assert listed(*selection, f"--filter=type={type_}") == matching
    assert listed(*selection, "--filter=*/computed/* op!=equal option.highest_rank>2") == [
        name
        for name, result in results.items()
        if re.match("floor.*/computed/", name)
        and re.search("highest_rank=[3-9]", result["options"])
    ]


def test_a_filter_is_still_a_glob_and_a_rerun_finds_any_name(run, tmp_path):
    names = ["type=float32", "my op=SUB case", "a b", "x=1", "option.a<b"]
    cases = write_cases(tmp_path, *(add_case(name, expected=[0, 0]) for name in names))
    assert listed(cases, "--filter=a b") == ["a b"]
    assert listed(cases, "--filter=x=?") == ["x=1"]
    for name, result in run(cases).results.items():
        assert list(run(*shlex.split(result["rerun"])[2:]).results) == [name]
    assert "--filter: in 'type=flot'" in nnconform("list", "--filter=type=flot").stderr
    assert "add `--opset onnx`" in nnconform("list", "--filter=op=Conv").stderr
    assert "2 valid" in nnconform("validate", cases, "--filter=op=ADD name=*b").stdout


def test_an_update_stays_within_the_terms_of_a_filter(tmp_path):
    selection = ("--op=FLOOR,NEG", "--filter=type!=float32 */computed/*")
    saved = saved_run(tmp_path, lambda r: r["op"] == "NEG" and "unsupported", *selection)
    kept = ["fail floor/computed/basic/float32 kind=values", "crash op=FLOOR type=float32"]
    baseline = write_baseline(tmp_path, *(f"  {line}" for line in kept))
    assert nnconform("merge", saved, "--baseline", baseline, "--update-baseline").returncode == 0
    assert entries(baseline)[:2] == kept
    (added,) = entries(baseline)[2:]
    assert {"type!=float32", "name=*/computed/*"} < set(added.split())


def test_a_list_of_names_selects_and_requires(run, tmp_path):
    names = ["relu/computed/negative/float16", "relu/computed/negative/float32"]
    both = "relu/computed/negative/{float16|float32}"
    assert sorted(run("--filter", both).statuses) == names
    assert list(run("--filter", f"type=float16 {both}").statuses) == names[:1]
    claimed = run("--op=RELU", "--require", both).report["claims"][0]
    assert claimed["outcome"] == "2 passed, 0 failed, 0 declined"

    # Nothing is known of the cases that the list leaves out.
    baseline = write_baseline(tmp_path, "fail relu/computed/zeros/*")
    update = ("--driver=reference", "--baseline", baseline, "--update-baseline")
    assert run("--filter", both, *update).exit_status == 0
    assert "fail relu/computed/zeros/*" in baseline.read_text()


def test_a_name_that_looks_like_a_list_can_be_rerun(run, tmp_path):
    cases = write_cases(tmp_path, add_case("x{a|b}", expected=[0, 0]), add_case("xa"))
    again = run_program("sh", "-c", run(cases).results["x{a|b}"]["rerun"])
    assert "0 passed, 1 failed" in again.stdout
