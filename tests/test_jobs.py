"""Several jobs give what one does. ci/sanitize runs this under ThreadSanitizer."""

import pytest

from gate_support import write_baseline
from support import BUILD, add_case, write_cases

STATUS_OF = {"abort": "crash", "exit": "crash", "error": "fail", "hang": "timeout"}


@pytest.mark.parametrize("misbehaviour", STATUS_OF)
def test_failures_and_retries_stay_with_their_cases(run, tmp_path, misbehaviour):
    unlucky = {f"n{n}" for n in range(0, 48, 12 if misbehaviour == "hang" else 3)}
    cases = [add_case(f"n{n}", a=(13 if f"n{n}" in unlucky else 1, n)) for n in range(48)]
    # Jobs take files in turn, so many files keep all of them busy.
    folder = tmp_path / "cases"
    folder.mkdir()
    for first in range(0, 48, 4):
        write_cases(folder, *cases[first : first + 4], "{unreadable", name=f"{first}.jsonl")
    driver = ["--driver", BUILD / "test/unruly.so", f"--driver-option=misbehave={misbehaviour}"]
    done = run(folder, *driver, "--jobs=4", "--retries=1", "--timeout=2", "--verbose")
    assert set(done.named(STATUS_OF[misbehaviour])) == unlucky
    assert len(done.named("pass")) == len(cases) - len(unlucky)
    assert done.exit_status == 2


def test_a_gated_run_of_the_suite_does_not_depend_on_the_jobs(run, tmp_path):
    faulty = ["--op=ADD,FLOOR,IF,MAX_POOL_2D", "--quick", "--driver=seeded"]
    faulty += ["--driver-option=fault=ADD/tail.4", "--retries=1"]
    faulty += ["--baseline", write_baseline(tmp_path)]
    several, one = run(*faulty, "--jobs=4"), run(*faulty, "--jobs=1")
    assert several.named("fail")
    assert (several.exit_status, several.results) == (1, one.results)
