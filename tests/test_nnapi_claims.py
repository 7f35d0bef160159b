"""The suite asks of a device only what NNAPI can send to it."""

import json

import pytest

from support import BUILD, add_case, nnconform, write_cases

# What ANeuralNetworksDevice_getFeatureLevel gives for levels 1 to 8.
LEVEL_CODES = [27, 28, 29, 30, 31, 1000006, 1000007, 1000008]
# Between them: empty inputs with and without a SLICE, control flow, a level that depends on a
# value, unsettled answers, and an operation of each level that added any.
OPS = "DEQUANTIZE,LSH_PROJECTION,RELU,SQUEEZE,SUB,CAST,LOGICAL_NOT,IF,WHILE,FILL,PACK,REVERSE"


@pytest.fixture
def device_of_level(monkeypatch):
    def arguments(level):
        monkeypatch.setenv("VENDOR_QUIRK", f"level={LEVEL_CODES[level - 1]}")
        return ["--driver", "nnapi", f"--driver-option=library={BUILD / 'test/libvendor.so'}"]

    return arguments


@pytest.mark.parametrize("level", range(1, 9))
def test_a_right_device_meets_the_claim_of_its_level(run, device_of_level, level):
    done = run(*device_of_level(level), "--op", OPS, "--feature-level", level, "--require", "*")
    assert set(done.statuses.values()) == {"pass"}, done.printed
    assert done.exit_status == 0


def test_a_device_does_not_meet_the_claim_of_a_later_level(run, device_of_level):
    done = run(*device_of_level(2), "--op", "RELU", "--feature-level", 3, "--require", "*")
    assert "relu/both_signs/float32/unknown_extents" in done.named("fail")


def first_level_of(name):
    op = name.partition("/")[0]
    for level in range(1, 9):
        if name in nnconform("list", "--op", op, "--filter", name, "--feature-level", level).stdout:
            return level
    return None


@pytest.mark.parametrize(
    ("name", "level"),
    [
        ("relu/both_signs/float32", 1),
        ("relu/both_signs/float32/unknown_extents", 3),
        ("relu/both_signs/float32/unknown_ranks", 3),
        ("relu/both_signs/float32/short_output", 3),
        ("relu/empty/float32", None),
        ("slice/empty_result/float32", 3),
        ("lsh_projection/sparse/float32/everything_as_inputs", 3),
    ],
)
def test_the_first_level_that_requires_a_case(name, level):
    assert name in nnconform("list", "--op", name.partition("/")[0]).stdout
    assert first_level_of(name) == level


def test_control_flow_of_unknown_size_is_unsupported(run):
    done = run("--driver", "nnapi", "--op", "IF,WHILE")
    assert done.exit_status == 0, done.printed
    unsized = ("shape_from_the_branch", "growing", "unknown_extents", "unknown_ranks", "short_out")
    for name, result in done.results.items():
        if "/breaks/" not in name:
            declined = "unknown size" in result.get("message", "")
            assert declined == any(word in name for word in unsized), name


def test_every_graph_of_the_suite_has_an_input(exported_suite):
    with exported_suite.open() as lines:
        for case in map(json.loads, lines):
            assert all(graph["inputs"] for graph in case["graphs"]), case["name"]


def test_the_fuzzer_makes_no_graph_without_an_input(tmp_path):
    report = tmp_path / "report.json"
    arguments = ["--op", "FILL,RANK,ADD", "--seed", 1, "--count", 200, "--out", tmp_path / "out"]
    done = nnconform("fuzz", "--driver", "nnapi", *arguments, "--json", report)
    assert done.returncode == 0, done.stdout
    assert "at least one input" not in report.read_text()
    assert "200 pass" in done.stdout


def test_a_stored_graph_without_an_input_runs_where_it_can(run, tmp_path):
    case = add_case("constants")
    graph = case["graphs"][0]
    for index in graph["inputs"]:
        graph["operands"][index]["lifetime"] = "constant"
    graph["inputs"] = []
    cases = write_cases(tmp_path, case)
    assert run(cases, "--driver", "reference").statuses == {"constants": "pass"}
    result = run(cases, "--driver", "nnapi").results["constants"]
    assert result["status"] == "unsupported"
    assert "at least one input" in result["message"]
