"""The shape of a spec file. The JSON Schema for editors is derived from these classes."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    ModelWrapValidatorHandler,
    Tag,
    model_validator,
)
from typing_extensions import Self

from nnconform.generator import limits
from nnconform.generator.located_yaml import Map, place_in
from nnconform.generator.mistakes import Place
from nnconform.generator.schema_values import (
    ANY_CASE,
    WHOLE,
    ChoiceName,
    Comparison,
    DerivedCheck,
    Domain,
    Enforced,
    ExampleName,
    Expression,
    Int32,
    Level,
    Name,
    Number,
    OpName,
    Rank,
    RuleName,
    SpecialValue,
    SpelledOpName,
    Variation,
    Version,
    Whole,
)

FORMAT = 1
_SOME = Field(min_length=1, max_length=limits.ENTRIES)


class Located(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, use_attribute_docstrings=True, defer_build=True
    )

    # A slot, since pydantic's private attributes are slow to set up and to read.
    __slots__ = ("_node",)
    if TYPE_CHECKING:
        _node: Map = Field(init=False)

    @model_validator(mode="wrap")
    @classmethod
    def _keep_node(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        model = handler(data)
        if isinstance(data, Map):
            object.__setattr__(model, "_node", data)
        return model

    def at(self, *path: str | int) -> Place:
        return place_in(self._node, path)

    def written(self, key: str) -> Any:
        """The value as it was read, whose parts still know their places."""
        return self._node[key]

    def at_key(self, *path: str | int) -> Place:
        return place_in(self._node, path, of_key=True)


class Versioned(Located):
    """A part of an op that need not be in all of its versions."""

    since: Version = 1
    """The first version that has it. In an op without `versions`, the feature level it needs."""
    until: Version | None = None
    """The last version that has it."""


class Use(Located):
    use: Name
    """A file in the `fragments` folder, without `.yaml`."""
    arguments: dict[str, Any] = Field(default={}, alias="with")
    """Values for the fragment's parameters."""


class FixedType(Located):
    type: str
    scale: Annotated[float, Field(gt=0, lt=3.4e38, allow_inf_nan=False)] | None = None
    zero_point: Annotated[int, Field(ge=-128, le=65535), WHOLE] | None = None


class TypeRow(Versioned):
    """Gives each type variable a type. A list of types stands for one row each."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str | list[str] | FixedType]


class Operand(Versioned):
    name: Name
    doc: str = ""
    tensor: str | None = None
    """A type, or a type variable."""
    scalar: str | None = None
    """A type, or a type variable."""
    list_: str | None = Field(default=None, alias="list")
    """For an attribute that is a list, the type of its items."""
    subgraph: bool = False
    called: Name | None = None
    """What a model calls this attribute, if that is not its `name`."""

    form: Name | list[Name] | None = None
    """The forms that list this operand. All of them by default."""
    trailing: bool = False
    """The list may end just before this operand."""
    optional: bool = False
    """It keeps its place, but may have no value."""
    default: Number | list[Number] | None = None
    """Its value when it is not listed, or has none."""
    variadic: bool = False
    min_count: Annotated[int, Field(ge=0, le=64), WHOLE] = 1
    constant: bool = False
    """Examples make this tensor a constant, as they do every scalar."""

    shape: Annotated[list[str | Whole], Field(max_length=limits.AXES)] | str | None = None
    """Extents and symbols, such as [N, *S, 4], or an expression that gives a list."""
    min_rank: Rank | None = None
    max_rank: Rank | None = None
    may_be_empty: bool = False
    layout: str | None = None
    """The boolean input that makes this operand NCHW."""

    min: Number | None = None
    above: Number | None = None
    max: Number | None = None
    one_of: Annotated[dict[Name, Int32], _SOME] | Annotated[list[ChoiceName], _SOME] | None = None
    """The legal numbers by name, or the legal strings."""
    fused: bool = False
    """This is the fused activation, which the executor applies."""

    quantized_like: str | None = None
    scale: Number | None = None
    zero_point: Number | None = None
    bias_of: Annotated[list[str], Field(min_length=2, max_length=2)] | None = None
    """It is in units of the product of these two operands' scales."""

    view: Annotated[Literal["real", "stored", "bytes"], ANY_CASE] = "real"
    """How the kernel sees the elements."""
    compare: Comparison | None = None
    unordered_within: str | None = None
    """Rows may come in any order among those with the same value in that output."""
    counted_by: str | None = None
    """That output says how many rows of each batch count, in any order."""
    drawn_from: str | None = None
    """The input that holds the logits of a distribution."""

    enforced: dict[DerivedCheck, Enforced] = {}
    """When a driver has to enforce each derived check. By run time unless given."""
    warn: list[DerivedCheck] = []
    """Derived checks that are only warnings."""


class Rule(Versioned):
    require: str
    when: str | None = None
    says: str
    """The rule in words, completing "breaks the rule that ..."."""
    violate: Annotated[
        dict[str, Number | list[Number]], Field(min_length=1, max_length=limits.ENTRIES)
    ]
    """Edits that turn a valid example into this rule's negative test."""
    enforced: Enforced = "run"
    severity: Annotated[Literal["error", "warning"], ANY_CASE] = "error"


class OwnLimit(Located):
    require: str
    says: str
    """The limit in words, completing "the limit is that ..."."""


class LevelCondition(Located):
    when: str
    since: Level
    says: str


class Unsettled(Located):
    when: str
    says: str
    """The open question, completing "nobody specifies ..."."""


class Dispute(Located):
    when: str
    says: str
    """What is refused, completing "the standard's own checker refuses ..."."""


class Sample(Located):
    """How to draw a valid case, where the operands alone do not say."""

    draw: dict[str, Number | list[Number]] = {}
    """A value for a symbol, an operand, an aspect of one, or a new name."""
    require: list[str] = []
    """What must hold for a case to have one right answer."""
    cases: dict[Name, dict[str, Int32]] = {}
    """More cases, each with the draws that it pins."""
    sweeps: dict[Name, dict[str, Int32 | Annotated[list[Int32], _SOME]]] = {}
    """Small cases, one for each combination of the values that are listed for the draws."""
    layers: dict[Name, dict[str, Int32]] = {}
    """Large cases shaped like a real network's layers, each with the draws that it pins."""
    special_values: list[SpecialValue] | None = None
    """The values beside ordinary numbers for which the op set defines the result."""
    special_inputs: list[str] | None = None
    """The inputs that get those values. By default, each tensor that is not `constant`."""
    skip: str = ""
    """Why the op has no computed cases."""


class Accuracy(Located):
    terms: Number | None = None
    """How many roundings can add up in one output element."""
    roundoff: Number | None = None
    """The unit roundoff of a type that the op may compute in, if coarser than its operands'."""
    extra: Number | None = None
    """A further absolute error that each element is allowed."""
    exact_when: Number | None = None
    """When small integer inputs make every partial result exact."""
    magnitudes: dict[str, Number | list[Number]] = {}
    """For `compare: sum`: what stands for an input's absolute values, or an output's own sums."""
    close_calls: list[str] = []
    """Inputs whose rounding, or ties among them, could make an output jump."""
    may_truncate: str = ""
    """Why a quantized result need not be rounded to nearest."""


class Quantization(Located):
    scale: float | None = None
    zero_point: Int32 = 0
    scales: list[float] | None = None
    dim: Int32 = 0


class GraphOperand(Located):
    tensor: str | None = None
    scalar: str | None = None
    list_: str | None = Field(default=None, alias="list")
    graph: "Graph | None" = None
    shape: Annotated[
        list[Annotated[int, Field(ge=-1, lt=2**32), WHOLE]], Field(max_length=limits.AXES)
    ] = []
    data: Any = None
    """Makes it a constant."""
    scale: float = 0
    zero_point: Int32 = 0


class GraphOperation(Located):
    op: SpelledOpName
    inputs: list[str]
    outputs: list[str]
    captures: list[str] = []
    attributes: dict[Name, str] = {}
    """The constant operand that holds each attribute."""


class Graph(Located):
    """What an example gives for a subgraph operand."""

    operands: dict[Name, GraphOperand]
    operations: list[GraphOperation]
    inputs: list[str]
    outputs: list[str]


class ExampleData(Located):
    inputs: dict[str, Any] = {}
    attributes: dict[str, Any] = {}
    captures: list[Any] | None = None
    """Tensors, each with its `type`, that the subgraphs get as their last inputs."""
    outputs: dict[str, Any] = {}
    quantization: dict[str, Quantization | list[Quantization]] = {}


class TypedData(ExampleData):
    """One type row of an example, with what differs there."""

    row: str


class Example(ExampleData, Versioned):
    name: ExampleName
    doc: str = ""
    source: Annotated[str, Field(min_length=1)]
    """Where the expected values come from. Never this project's kernels."""
    like: ExampleName | None = None
    """An earlier example to take data from. A null drops an operand."""
    form: str | None = None
    """Needed only where the operands given do not tell."""
    types: list[str | TypedData] = []
    """The type rows to run in. The first row by default."""


def _operand_or_use(entry: Any) -> str:
    return "<use>" if isinstance(entry, dict) and "use" in entry else "<operand>"


OperandEntry = Annotated[
    Annotated[Operand, Tag("<operand>")] | Annotated[Use, Tag("<use>")],
    Discriminator(_operand_or_use),
]


class Part(Located):
    """What a spec and a fragment can both hold."""

    format: Annotated[Literal[1], WHOLE] = 1
    """The version of the spec language."""
    include: list[Name | Use] = []
    """Fragments whose contents come before this file's."""
    types: list[TypeRow] = []
    forms: list[Name] = []
    inputs: list[OperandEntry] = []
    attributes: list[OperandEntry] = []
    """Constant operands that a model gives by name."""
    outputs: list[OperandEntry] = []
    may_be_empty: list[str] = []
    """Shape symbols that may be 0."""
    used_once: list[str] = []
    """Shape symbols that stand in only one place on purpose."""
    let: dict[Name, Expression] = {}
    rules: dict[RuleName, Rule] = {}
    own_limits: dict[RuleName, OwnLimit] = {}
    """What the reference will not compute, although the model is valid."""
    levels: list[LevelCondition] = []
    unsettled: dict[RuleName, Unsettled] = {}
    """Legal operands for which neither the documentation nor the CTS gives the answer."""
    disputed: dict[RuleName, Dispute] = {}
    """Legal models that the standard's own checker refuses."""
    sample: Sample | None = None
    accuracy: Accuracy | None = None
    harmless_faults: dict[str, str] = {}
    """Seeded faults that cannot change any legal result, as globs, each with the reason."""
    notes: list[str] = []
    """Where the documentation, the CTS vectors and Android's reference disagree."""


class Fragment(Part):
    params: dict[str, Any] = {}
    """Parameters and their defaults. `$name` in the fragment stands for one."""


class Spec(Part):
    """An operation for nnconform."""

    op: SpelledOpName
    opset: Annotated[Literal["nnapi", "onnx"], ANY_CASE] | None = None
    """The op set that it belongs to: that of its folder, or else nnapi."""
    code: Annotated[int, Field(ge=0, lt=2**31), WHOLE] | None = None
    """Its number, in an op set that has them."""
    versions: Annotated[list[Version], Field(max_length=limits.ENTRIES)] = []
    """The versions in which it changed, oldest first."""
    until: Version | None = None
    """The last version of the op set that has it."""
    domain: Domain | None = None
    """For a pack's op in ONNX, the domain. The vendor's name in lower case by default."""
    vendor: OpName | None = None
    """In an op pack, what the op's name starts with."""
    summary: Annotated[str, Field(min_length=1)]
    doc: str = ""
    oracle: str | None = None
    """FILE.py:FUNCTION, from the spec's folder: a second way to compute the op, run as code."""
    heavy: bool = False
    """The kernel is a template, which the reference driver also runs in float."""
    discontinuous: bool = False
    """A tiny change in an input can make an output jump, so variations never round inputs."""
    groups: list[Name] = []
    """Prefixes whose names the kernel gets as one struct: `fw_bias` as `args.fw.bias`."""
    skip_variations: dict[Variation, str] = {}
    """Variations that would change the answer, each with the reason."""
    examples: list[Example] = []
    standard_names: dict[Name, Name] = {}
    """What the standard calls an input, and then our name. A call of the library takes either."""
