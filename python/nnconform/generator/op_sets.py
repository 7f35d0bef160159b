"""What a spec means differently in each op set. model/op_sets/ has the rest of each set."""

from collections.abc import Callable
from dataclasses import dataclass

from nnconform.element_types import OperandType
from nnconform.generator.schema_values import Enforced


@dataclass(frozen=True)
class OpSet:
    name: str
    type_name: Callable[[OperandType], str]
    # No tensor is declared empty or with rank 0, so files write both for "unknown".
    zero_is_unknown: bool
    # Its ops have upper-case names and numbers. Otherwise they have versions, and no number.
    has_codes: bool
    has_quantized_types: bool
    has_positional_scalars: bool
    wrong_type: Enforced
    wrong_count: Enforced
    wrong_output_shape: Enforced

    @property
    def lowest_rank(self) -> int:
        return 1 if self.zero_is_unknown else 0

    def has_type(self, type_: OperandType) -> bool:
        if type_.container == "scalar" and not self.has_positional_scalars:
            return type_.name in ("int64", "float32", "string")
        return self.has_quantized_types or not type_.quantized


NNAPI = OpSet(
    "nnapi",
    lambda type_: type_.c_name,
    zero_is_unknown=True,
    has_codes=True,
    has_quantized_types=True,
    has_positional_scalars=True,
    wrong_type="validation",
    wrong_count="validation",
    wrong_output_shape="run",
)
ONNX = OpSet(
    "onnx",
    lambda type_: type_.plain_name,
    zero_is_unknown=False,
    has_codes=False,
    has_quantized_types=False,
    has_positional_scalars=False,
    # An engine that takes more types than the standard lists gives no wrong answer by that.
    wrong_type="never",
    wrong_count="run",
    # Nor does one that passes over what a model declares of a result.
    wrong_output_shape="never",
)
OP_SETS = {op_set.name: op_set for op_set in (NNAPI, ONNX)}
