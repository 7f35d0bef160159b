"""Shards, interrupted runs, and files that cannot be written."""

import json
import os
import resource
import signal
import subprocess
import time

import pytest

from gate_support import cases_seen, scripted, write_baseline
from support import NNCONFORM, add_case, nnconform, run_with_report, write_cases

FAULTY = ["--op=ADD,FLOOR", "-j1", "--driver=seeded", "--driver-option=fault=ADD/tail.4"]


def run_shard(folder, shard, *arguments):
    path = folder / f"shard {len(list(folder.iterdir()))}.json"
    done = nnconform("run", *arguments, "--shard", shard, "--json", path)
    assert done.returncode < 2, done.stderr
    return path


def test_merged_shards_are_the_plain_run(run, tmp_path):
    plain = run(*FAULTY)
    paths = [run_shard(tmp_path, f"{index}/4", *FAULTY) for index in (3, 1, 4, 2)]
    merged = run_with_report(tmp_path, "merge", *paths)
    assert (merged.exit_status, merged.report) == (1, plain.report)

    names = [
        [result["name"] for result in json.loads(path.read_text())["results"]] for path in paths
    ]
    assert max(map(len, names)) < 1.3 * min(map(len, names))
    assert nnconform("list", "--op=ADD,FLOOR", "--shard=3/4").stdout.splitlines() == names[0]
    # A case stays in its shard whatever else is selected.
    exported = nnconform("export", "--op=FLOOR", "--shard=3/4").stdout.splitlines()
    assert [json.loads(line)["name"] for line in exported] == [
        n for n in names[0] if n.startswith("floor/")
    ]


def test_a_shard_may_be_empty_but_a_selection_may_not(tmp_path):
    one = ["--op=FLOOR", "--filter=floor/breaks/input-count", "-j1"]
    paths = [run_shard(tmp_path, f"{index}/3", *one) for index in (1, 2, 3)]
    assert run_with_report(tmp_path, "merge", *paths).named("pass") == ["floor/breaks/input-count"]
    assert nnconform("run", "--op=FLOOR", "--filter=none", "--shard=1/3").returncode == 2


def test_merge_refuses_what_is_not_one_run(tmp_path):
    cases = write_cases(tmp_path, *(add_case(name) for name in "abcdef"))
    other = write_cases(tmp_path, *(add_case(name) for name in "abcdeg"), name="other.jsonl")
    first, second = (run_shard(tmp_path, shard, cases) for shard in ("1/2", "2/2"))
    cut, edited = tmp_path / "cut.json", tmp_path / "edited.json"
    cut.write_text(second.read_text()[:-20])
    document = json.loads(second.read_text())
    edited.write_text(json.dumps(document | {"results": document["results"][1:]}))
    refusals = {
        "shard 2/2 is missing": [],
        "shard 2/2 is repeated": [second, second],
        "one of 3": [run_shard(tmp_path, "2/3", cases)],
        "are not those of": [run_shard(tmp_path, "2/2", other)],
        "driver name is": [run_shard(tmp_path, "2/2", cases, "--driver=seeded")],
        "filter is": [run_shard(tmp_path, "2/2", cases, "--filter=[a-e]")],
        "cut.json: not JSON": [cut],
        "summary.pass: does not agree": [edited],
        "cases.jsonl: not JSON": [cases],
    }
    for message, more in refusals.items():
        done = nnconform("merge", first, *more, "--json", tmp_path / "merged.json")
        assert (done.returncode, message in done.stderr) == (2, True), done.stderr
        assert not (tmp_path / "merged.json").exists()


def test_each_shard_is_gated_by_its_own_processor(tmp_path):
    cases = write_cases(tmp_path, *(add_case(name, expected=[0, 0]) for name in "abcdef"))
    paths = [run_shard(tmp_path, f"{n}/2", cases, f"--cpu-features=cpu{n}") for n in (1, 2)]
    baseline = write_baseline(tmp_path, "fail * cpu=cpu2")
    done = run_with_report(tmp_path, "merge", *paths, "--baseline", baseline)
    excused = [name for name, result in done.results.items() if result["gate"] == "expected"]
    assert excused == nnconform("list", cases, "--shard=2/2").stdout.split()


def interrupt(folder, arguments, at_case, how=signal.SIGKILL, meanwhile=lambda: None):
    command = [NNCONFORM, "run", *arguments, "--json", folder / "report.json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while at_case not in cases_seen(folder):
            assert process.poll() is None
            time.sleep(0.02)
        meanwhile()
        process.send_signal(how)
    assert process.returncode == -how
    assert not (folder / "report.json").exists()
    return folder / "report.json.partial"


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_resumed_run_loses_and_repeats_nothing(run, tmp_path, how):
    script = {1: ["fail"], 2: ["crash"], 3: ["hang", "pass"], 5: ["hang", "unsupported"]}
    arguments = scripted(tmp_path, script)
    journal = interrupt(tmp_path, arguments, 3, how)
    with journal.open("a") as file:
        file.write('{"name": "n3", "status": "fa')
    interrupt(tmp_path, [*arguments, "--resume"], 5, how)
    resumed = run(*arguments, "--resume")
    # After declining case 5, the driver shows with case 3 that it still has its device.
    assert cases_seen(tmp_path) == [1, 2, 3, 3, 4, 5, 5, 3, 6]
    assert not journal.exists()

    again = run(*arguments, "--resume")
    assert len(cases_seen(tmp_path)) == 9
    plain = run(*arguments)
    assert resumed.report == again.report == plain.report
    assert (resumed.exit_status, "fail: n1" in resumed.printed) == (1, True)


def test_the_built_in_suite_resumes_too(run, tmp_path):
    plain = run(*FAULTY, "--resume")
    lines = [
        {key: plain.report[key] for key in ("format", "driver", "run")},
        *plain.report["results"][::2],
    ]
    (tmp_path / "report.json.partial").write_text(
        "".join(json.dumps(line) + "\n" for line in lines)
    )
    resumed = run(*FAULTY, "--resume")
    assert f"resuming with {len(lines) - 1} results" in resumed.printed
    assert resumed.report == plain.report


def test_resume_refuses_another_run_and_keeps_what_was_saved(tmp_path):
    arguments = [*scripted(tmp_path, {3: ["hang", "pass"]})]

    def refusal(*more, **options):
        done = nnconform(
            "run", *arguments, "--resume", "--json", tmp_path / "report.json", *more, **options
        )
        assert done.returncode == 2
        return done.stderr

    said = []
    journal = interrupt(tmp_path, arguments, 3, meanwhile=lambda: said.append(refusal()))
    saved = journal.read_text()
    assert "another run is writing" in said[0]
    assert "driver version is" in refusal(env=os.environ | {"SCRIPTED_VERSION": "2"})
    assert "driver_options is" in refusal("--driver-option=a=b")
    assert "filter is" in refusal("--filter=n*")
    assert "shard is" in refusal("--shard=1/2")
    scripted(tmp_path, {}, count=7)
    assert "are not those of" in refusal()
    assert journal.read_text() == saved


@pytest.mark.parametrize("flag", ["--json", "--junit", "--html", "--markdown", "--baseline"])
def test_a_full_disk_leaves_the_old_file(tmp_path, flag):
    saved = run_shard(tmp_path, "1/1", write_cases(tmp_path, add_case("a", expected=[0, 0])))
    target = tmp_path / "target"
    if flag == "--baseline":
        target.write_text("format: 1\n")
    else:
        nnconform("merge", saved, flag, target)
    old = target.read_text()
    link = tmp_path / "link"
    link.symlink_to(target)
    before = sorted(tmp_path.iterdir())

    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    command = ["merge", saved, flag, link] + ["--update-baseline"] * (flag == "--baseline")
    done = nnconform(*command, preexec_fn=fill_the_disk)
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)
    assert (target.read_text(), sorted(tmp_path.iterdir())) == (old, before)
    nnconform(*command)
    assert link.is_symlink()
    assert target.stat().st_size > 20


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--shard=0/4"], "is not I/N"),
        (["run", "--shard=5/4"], "is not I/N"),
        (["run", "--resume"], "--resume needs"),
        (["run", "-", "--resume", "--json=r.json"], "put them in a file"),
        (["run", "--strict"], "--baseline"),
        (["run", "--baseline", ""], "the path is empty"),
        (["run", "--baseline=missing.txt"], "missing.txt: no such file"),
        (["run", "--baseline=no/such.txt", "--update-baseline"], "cannot write no/such.txt"),
        (["run", "--json=r", "--html=./r"], "would be overwritten"),
        (["run", "--require=op=NOTHING"], "there is no operation"),
        (["run", "--driver=nothing", "--json=r.json"], "there is no driver"),
        (["merge", "missing.json"], "missing.json: No such file"),
    ],
)
def test_bad_usage_is_status_2_and_leaves_no_file(tmp_path, arguments, message):
    done = nnconform(*arguments, cwd=tmp_path, input="")
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert list(tmp_path.iterdir()) == []
