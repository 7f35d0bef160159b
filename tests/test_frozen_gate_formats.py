"""Files that earlier versions wrote must still open. A new format gets a new sample."""

import json
import shutil

from support import ROOT, nnconform, run_with_report

SAMPLES = ROOT / "tests/formats/gate-1"
VERDICTS = {"right": "pass", "wrong one": "fail", "half": "fail", "last": "pass"}


def test_a_baseline_and_results_of_format_1(tmp_path):
    arguments = [SAMPLES / "results.json", "--baseline", SAMPLES / "baseline.txt", "--strict"]
    done = run_with_report(tmp_path, "merge", *arguments, "--html", tmp_path / "report.html")
    assert (done.exit_status, done.statuses) == (0, VERDICTS)
    assert [result.get("entry") for result in done.results.values()] == [None, 0, 1, None]
    assert len(done.report["gate"]["entries"]) == 6


def test_a_baseline_of_format_2(tmp_path):
    samples = ROOT / "tests/formats/gate-2"
    arguments = [samples / "results.json", "--baseline", samples / "baseline.txt", "--strict"]
    done = run_with_report(tmp_path, "merge", *arguments)
    assert (done.exit_status, done.statuses) == (0, VERDICTS)
    assert [result.get("entry") for result in done.results.values()] == [None, 0, 1, None]
    assert len(done.report["gate"]["entries"]) == 5


def test_an_update_takes_a_baseline_from_format_1_to_2(run, tmp_path):
    baseline = tmp_path / "baseline.txt"
    baseline.write_text((SAMPLES / "baseline.txt").read_text())
    arguments = [SAMPLES / "cases.jsonl", "--baseline", baseline, "--strict"]
    assert run(*arguments, "--update-baseline").exit_status == 0
    changes = {
        "format: 1\n": "format: 2\ndriver: reference\n",
        r'"wrong\x20one" ': '"wrong one" kind=values error<300000 ',
        "1/2 driver.mode=slow": "1/2 driver.mode=slow upgrade=pending",
    }
    wanted = (SAMPLES / "baseline.txt").read_text()
    for old, new in changes.items():
        wanted = wanted.replace(old, new)
    assert baseline.read_text() == wanted
    assert "nothing to update" in run(*arguments, "--update-baseline").printed


def test_a_journal_of_format_1(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "cases.jsonl", tmp_path)
    header, rest = (SAMPLES / "journal.jsonl").read_text().split("\n", 1)
    header = json.loads(header)
    # Only the build that began a run may finish it, so the sample is passed off as this build's.
    today = run("cases.jsonl").report
    header["driver"] = today["driver"]
    header["run"] |= {key: today["run"][key] for key in ("version", "driver_digest")}
    (tmp_path / "report.json.partial").write_text(json.dumps(header) + "\n" + rest)
    done = run("cases.jsonl", "--resume")
    assert ("resuming with 2 results" in done.printed, done.statuses) == (True, VERDICTS)


def test_a_value_of_the_wrong_kind_is_refused_by_its_key(tmp_path):
    document = json.loads((SAMPLES / "results.json").read_text())
    derived = ("gate", "entry", "detail")
    for part in (document["run"], document["driver"], document["results"][1]):
        for key in [key for key in part if key not in derived]:
            right, part[key] = part[key], None
            (tmp_path / "wrong.json").write_text(json.dumps(document))
            done = nnconform("merge", tmp_path / "wrong.json")
            assert (done.returncode, f"{key}: " in done.stderr) == (2, True), done.stderr
            part[key] = right
