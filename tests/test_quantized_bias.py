"""One step too many in every quantized element fails, though each element is within tolerance."""

import pytest

from support import add_case, write_cases


@pytest.mark.parametrize("direction", ["up", "down"])
@pytest.mark.parametrize(
    ("op", "output"),
    [
        ("MEAN", "output.tensor_quant8_asymm_signed"),
        ("RELU", "output.tensor_quant8_asymm"),
        ("CAST", "output.tensor_quant16_symm"),
        ("GENERATE_PROPOSALS", "kept_boxes.tensor_quant16_asymm"),
        ("QUANTIZED_LSTM", "next_cell.tensor_quant16_symm"),
        ("QUANTIZED_16BIT_LSTM", "next_state.tensor_quant8_asymm"),
    ],
)
def test_a_constant_step_is_caught(run, op, output, direction):
    fault = f"fault={op}/one_step.{output}.{direction}"
    done = run("--op", op, "--filter=*quant*", "--driver", "seeded", "--driver-option", fault)
    assert done.exit_status == 1
    assert "the rounding is biased" in done.printed


@pytest.mark.parametrize(
    ("elements", "off", "status"),
    [(128, 64, "fail"), (128, 32, "pass"), (16, 16, "fail"), (16, 10, "pass")],
)
def test_fewer_elements_are_allowed_a_larger_mean_error(run, tmp_path, elements, off, status):
    expected = [3] * off + [2] * (elements - off)
    ones = [1] * elements
    case = add_case("sum", ones, ones, expected, type="TENSOR_QUANT8_ASYMM", scale=1)
    case["graphs"][0]["operands"][3]["x_unbiased"] = list(range(elements))
    assert run(write_cases(tmp_path, case)).statuses == {"sum": status}
