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
    """The first version that has it. In an op without `versions`, the NNAPI feature level that it
    needs."""
    until: Version | None = None
    """The last version that has it."""


class Use(Located):
    """Puts a fragment, which is a shared piece of spec, at this place."""

    use: Name
    """A file in the `fragments` folder, without `.yaml`."""
    arguments: dict[str, Any] = Field(default={}, alias="with")
    """Values for the fragment's parameters."""


class FixedType(Located):
    """A quantized type whose scale or zero point the type row fixes."""

    type: str
    """The name of the type."""
    scale: Annotated[float, Field(gt=0, lt=3.4e38, allow_inf_nan=False)] | None = None
    """The scale that the operand must have."""
    zero_point: Annotated[int, Field(ge=-128, le=65535), WHOLE] | None = None
    """The zero point that the operand must have."""


class TypeRow(Versioned):
    """One legal combination of types. Every other key is a type variable, as in `{T: float32}`. A
    list of types stands for one row each.
    """

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str | list[str] | FixedType]


class Operand(Versioned):
    """An input, attribute or output. It has one of `tensor`, `scalar`, `list` and `subgraph`."""

    name: Name
    """Its name in expressions, in examples and in the kernel."""
    doc: str = ""
    """Its meaning, for the op's reference page."""
    tensor: str | None = None
    """It is a tensor of this type, or of this type variable."""
    scalar: str | None = None
    """It is one value of this type. A `string` without `one_of` is free text, which expressions and
    the kernel get as a list of bytes."""
    list_: str | None = Field(default=None, alias="list")
    """For an attribute that is a list, the type of its items."""
    subgraph: bool = False
    """It refers to a graph, such as the body of a loop."""
    called: Name | None = None
    """What a model calls this attribute, if `name` has to differ: `{name: decay, called:
    lambda}`."""

    form: Name | list[Name] | None = None
    """The forms that list this operand. All of them by default."""
    trailing: bool = False
    """A model's list of operands may end just before this one."""
    optional: bool = False
    """It keeps its place in the list, but a model may give it no value."""
    default: Number | list[Number] | None = None
    """Its value when a model gives none, or when the model's form does not list it."""
    variadic: bool = False
    """It stands for any number of operands. A list of operands can have one such entry."""
    min_count: Annotated[int, Field(ge=0, le=64), WHOLE] = 1
    """The fewest operands that a variadic one stands for."""
    constant: bool = False
    """Examples make this tensor a constant, as they do every scalar."""

    shape: Annotated[list[str | Whole], Field(max_length=limits.AXES)] | str | None = None
    """Extents and symbols, such as `[N, "*S", 4]`, or an expression that gives a list. An output
    needs it. A variadic output may have a list of shapes, one for each member."""
    min_rank: Rank | None = None
    """The fewest axes, where `shape` does not fix the rank."""
    max_rank: Rank | None = None
    """The most axes, where `shape` does not fix the rank."""
    may_be_empty: bool = False
    """Any of its extents may be 0."""
    layout: str | None = None
    """The boolean input that makes this operand NCHW. Expressions and the kernel always see NHWC.
    On a tensor of shape `[4]`, the values are reordered."""

    min: Number | None = None
    """No value may be below this."""
    above: Number | None = None
    """Every value must be above this."""
    max: Number | None = None
    """No value may be above this."""
    one_of: Annotated[dict[Name, Int32], _SOME] | Annotated[list[ChoiceName], _SOME] | None = None
    """The legal numbers by name, as in `{same: 1, valid: 2}`, or a list of the legal strings."""
    fused: bool = False
    """It selects NNAPI's fused activation, which the executor applies after the kernel."""

    quantized_like: str | None = None
    """It must have the scale and the zero point of the operand that is named here."""
    scale: Number | None = None
    """The scale that it must have when it is quantized."""
    zero_point: Number | None = None
    """The zero point that it must have when it is quantized."""
    bias_of: Annotated[list[str], Field(min_length=2, max_length=2)] | None = None
    """`[input, filter]`. As an integer tensor, its scale must be the product of those two operands'
    scales, or 0 beside a filter with a scale for each channel."""

    view: Annotated[Literal["real", "stored", "bytes"], ANY_CASE] = "real"
    """What the kernel sees: `real` values, the `stored` codes of a quantized tensor, or `bytes`."""
    compare: Comparison | None = None
    """How an output is judged. docs/concepts/verdicts.md describes each way."""
    unordered_within: str | None = None
    """This output's rows may come in any order among rows that have equal values in the output that
    is named here."""
    counted_by: str | None = None
    """This output is `[batches, capacity, ...]`. The output that is named here says how many rows
    of each batch count, and those may come in any order."""
    drawn_from: str | None = None
    """For `compare: distribution`, the operand that defines it. The name decides which: `mean`,
    followed by `scale`, is normal; `low`, followed by `high`, is uniform; `chances` holds each
    element's probability of 1; any other holds a row of logits for each row of classes."""

    enforced: dict[DerivedCheck, Enforced] = {}
    """When a driver has to enforce each check that follows from these keys, as in `{rank:
    validation}`. The default is `run`. `count` is the check on the number of operands in this
    operand's list."""
    warn: list[DerivedCheck] = []
    """The checks on this operand that give only a warning."""


class Rule(Versioned):
    """A condition on a model that the operands' own keys cannot state. Its id is `OP.name`."""

    require: str
    """An expression that must hold."""
    when: str | None = None
    """The rule applies only if this expression holds."""
    says: str
    """The rule in words, completing "breaks the rule that ..."."""
    violate: Annotated[
        dict[str, Number | list[Number]], Field(min_length=1, max_length=limits.ENTRIES)
    ]
    """Edits that turn a valid example into this rule's negative test. A key is an operand, for its
    values, or the operand's `.shape`, `.scale`, `.zero_point`, `.channel_dim`, `.present`, `.count`
    or `.graph`. Of a variadic operand, the last member is edited."""
    enforced: Enforced = "run"
    """When a driver has to refuse the model. Use `never` if the standard does not oblige it to."""
    severity: Annotated[Literal["error", "warning"], ANY_CASE] = "error"
    """`warning` is for what the standard forbids although its official tests do it."""


class OwnLimit(Located):
    """Keeps a kernel from endless work where the standard sets no limit. A model past it is valid,
    and the reference refuses to run it.
    """

    require: str
    """An expression that must hold for the kernel to run."""
    says: str
    """The limit in words, completing "the limit is that ..."."""


class LevelCondition(Located):
    """A use of an NNAPI op that needs a higher feature level than its types and operands show."""

    when: str
    """An expression that holds for such a use."""
    since: Level
    """The feature level that it needs."""
    says: str
    """The condition in words."""


class Unsettled(Located):
    """Legal operands whose answer nobody specifies. No computed case has them, and an example that
    does is sent to a driver only with `--all-rules`.
    """

    when: str
    """An expression that holds for such operands."""
    says: str
    """The open question, completing "nobody specifies ..."."""


class Dispute(Located):
    """Legal models that the standard's own checker refuses. They are judged as usual, and an ONNX
    export keeps them apart.
    """

    when: str
    """An expression that holds for such a model. It can read the values of constants only."""
    says: str
    """What is refused, completing "the standard's own checker refuses ..."."""


class Sample(Located):
    """How to draw a valid case, where the operands alone do not say."""

    draw: dict[str, Number | list[Number]] = {}
    """How to choose a shape symbol, an operand's values, a new name, or an operand's `.shape`,
    `.present`, `.constant`, `.count`, `.range`, `.scale`, `.zero_point` or `.channel_dim`. Draws
    may read each other and any `let`, but not in a cycle."""
    require: list[str] = []
    """Expressions that must hold, beyond the rules, for a case to have one right answer."""
    cases: dict[Name, dict[str, Int32]] = {}
    """More cases by name, each with fixed values for some draws: `long_sum: {C: 512}`."""
    sweeps: dict[Name, dict[str, Int32 | Annotated[list[Int32], _SOME]]] = {}
    """Small cases, one for each combination of the listed values: `narrow: {W: [1, 2, 3]}`."""
    layers: dict[Name, dict[str, Int32]] = {}
    """Large cases with the shapes of a real network's layers. A fixed value may exceed the limit of
    its draw, and an extent that is not fixed is 1."""
    special_values: list[SpecialValue] | None = None
    """The special values for which the standard defines the result. `negative_infinity` is drawn
    only where no result is NaN, and `signed_zeros` also demands the sign of a zero result."""
    special_inputs: list[str] | None = None
    """The inputs that get the special values. By default, each float tensor that is not
    `constant`."""
    skip: str = ""
    """Why the op has no computed cases."""


class Accuracy(Located):
    """The op's error bound, which docs/concepts/error-bounds.md derives."""

    terms: Number | None = None
    """How many roundings can add up in one output element, such as the length of a sum. Without it,
    the op set's flat tolerance applies."""
    roundoff: Number | None = None
    """The unit roundoff of a type that the op may compute in, if coarser than its operands'."""
    extra: Number | None = None
    """A further absolute error for each element, for an algorithm that `terms` does not cover."""
    exact_when: Number | None = None
    """Holds if small integer inputs make every partial sum exact."""
    magnitudes: dict[str, Number | list[Number]] = {}
    """For `compare: sum`, where the kernel subtracts or unpacks, so that running it on absolute
    values does not give the sum of the terms' sizes. For an input, give values that make all terms
    one sign and none smaller. For an output, give the sums themselves. Either is one number, or a
    flat list."""
    close_calls: list[str] = []
    """Inputs whose rounding, or ties among them, could make an output jump. They are perturbed to
    find such draws, even past the rules, so the kernel must bear that."""
    may_truncate: str = ""
    """Why a quantized result need not be rounded to nearest. An offset of a whole step still
    fails."""


class Quantization(Located):
    """How the codes of a quantized tensor in an example stand for real numbers."""

    scale: float | None = None
    """The size of one step."""
    zero_point: Int32 = 0
    """The code that stands for 0."""
    scales: list[float] | None = None
    """In place of `scale`, one for each channel."""
    dim: Int32 = 0
    """The axis of those channels."""


class GraphOperand(Located):
    """An operand in an example's subgraph."""

    tensor: str | None = None
    """It is a tensor of this type."""
    scalar: str | None = None
    """It is one value of this type."""
    list_: str | None = Field(default=None, alias="list")
    """It is a list of this type."""
    graph: "Graph | None" = None
    """It is another subgraph."""
    shape: Annotated[
        list[Annotated[int, Field(ge=-1, lt=2**32), WHOLE]], Field(max_length=limits.AXES)
    ] = []
    """Its extents."""
    data: Any = None
    """Its values, which make it a constant."""
    scale: float = 0
    """Its scale, if it is quantized."""
    zero_point: Int32 = 0
    """Its zero point, if it is quantized."""


class GraphOperation(Located):
    """An operation in an example's subgraph."""

    op: SpelledOpName
    """The name of the op."""
    inputs: list[str]
    """The names of the operands that it reads."""
    outputs: list[str]
    """The names of the operands that it writes."""
    captures: list[str] = []
    """The operands that its own subgraphs read from this graph."""
    attributes: dict[Name, str] = {}
    """The constant operand that holds each attribute."""


class Graph(Located):
    """What an example gives for a subgraph operand."""

    operands: dict[Name, GraphOperand]
    """Its operands, by name."""
    operations: list[GraphOperation]
    """Its operations, in running order."""
    inputs: list[str]
    """The names of its inputs."""
    outputs: list[str]
    """The names of its outputs."""


class ExampleData(Located):
    inputs: dict[str, Any] = {}
    """Data by input name. The names choose the form, and an optional input may be left out."""
    attributes: dict[str, Any] = {}
    """Values by attribute name."""
    captures: list[Any] | None = None
    """Tensors, each with its `type`, that the subgraphs get as their last inputs."""
    outputs: dict[str, Any] = {}
    """The expected values by output name. `nnconform-gen fill` fills in `{}` from the oracle."""
    quantization: dict[str, Quantization | list[Quantization]] = {}
    """By operand name. It is not needed where the row, `quantized_like` or `bias_of` gives it."""


class TypedData(ExampleData):
    """One type row of an example, with what differs there."""

    row: str
    """The label of the type row, such as `quant8`."""


class Example(ExampleData, Versioned):
    """Inputs with their expected outputs. Each type row becomes the case `<op>/<name>/<row>`."""

    name: ExampleName
    """The middle part of its cases' names."""
    doc: str = ""
    """What it shows."""
    source: Annotated[str, Field(min_length=1)]
    """Where the expected values come from: the formula, or another program. Never the kernel."""
    like: ExampleName | None = None
    """An earlier example whose data this one starts from. `null` drops an operand."""
    form: str | None = None
    """The label of its form, where the operands that are given do not tell."""
    types: list[str | TypedData] = []
    """The type rows to run in, each a label or a row with its own data. The first row by
    default."""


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
    """The type rows: the legal combinations of types."""
    forms: list[Name] = []
    """The names of the op's legal lists of operands, if it has several."""
    inputs: list[OperandEntry] = []
    """The inputs, in order."""
    attributes: list[OperandEntry] = []
    """Constant operands that a model gives by name. One without `default` or `optional` is
    required."""
    outputs: list[OperandEntry] = []
    """The outputs, in order."""
    may_be_empty: list[str] = []
    """Shape symbols that may be 0. NNAPI refuses any other empty input."""
    used_once: list[str] = []
    """Shape symbols that appear only once on purpose. Any other such symbol gets a warning."""
    let: dict[Name, Expression] = {}
    """Named expressions, in any order. The kernel gets those that are numbers, booleans or lists of
    integers."""
    rules: dict[RuleName, Rule] = {}
    """The rules, by name."""
    own_limits: dict[RuleName, OwnLimit] = {}
    """What the reference will not compute, although the model is valid."""
    levels: list[LevelCondition] = []
    """Uses that need a higher NNAPI feature level."""
    unsettled: dict[RuleName, Unsettled] = {}
    """Legal operands for which neither the standard nor its official tests give the answer."""
    disputed: dict[RuleName, Dispute] = {}
    """Legal models that the standard's own checker refuses."""
    sample: Sample | None = None
    """How computed cases are drawn."""
    accuracy: Accuracy | None = None
    """The error bound."""
    harmless_faults: dict[str, str] = {}
    """Seeded faults that cannot change any legal result, as `{glob: reason}`. `nnconform strength`
    fails if a case catches one all the same."""
    notes: list[str] = []
    """Where the standard, its official tests and its reference disagree, and which the spec
    follows."""


class Fragment(Part):
    """A shared piece of spec, which holds keys of a spec and may have parameters."""

    params: dict[str, Any] = {}
    """Parameters and their defaults. `$name` in the fragment stands for one."""


class Spec(Part):
    """The top level of a spec, which describes one operation."""

    op: SpelledOpName
    """The op's name: upper case in NNAPI, and as ONNX writes it in ONNX."""
    opset: Annotated[Literal["nnapi", "onnx"], ANY_CASE] | None = None
    """The op set that it belongs to. By default that of its folder, and in a pack `nnapi`."""
    code: Annotated[int, Field(ge=0, lt=2**31), WHOLE] | None = None
    """Its number in NNAPI. In a pack, the high 16 bits are the vendor's number, from 1 to
    0x7fff."""
    versions: Annotated[list[Version], Field(max_length=limits.ENTRIES)] = []
    """The versions in which it changed, oldest first."""
    until: Version | None = None
    """The last version of the op set that has it."""
    domain: Domain | None = None
    """For a pack's op in ONNX, the domain. The vendor's name in lower case by default."""
    vendor: OpName | None = None
    """In an op pack, what the op's name starts with."""
    summary: Annotated[str, Field(min_length=1)]
    """One sentence for the op's reference page."""
    doc: str = ""
    """A longer description for the op's reference page."""
    oracle: str | None = None
    """`FILE.py:FUNCTION`, relative to the spec: a second way to compute the op. It is run as
    code."""
    heavy: bool = False
    """The kernel is a template, which the reference driver also runs in float."""
    discontinuous: bool = False
    """A tiny change in an input can make an output jump, so variations never round inputs."""
    groups: list[Name] = []
    """Prefixes whose names the kernel gets as one struct: `fw_bias` as `args.fw.bias`."""
    skip_variations: dict[Variation, str] = {}
    """Variations that would change the answer, each with the reason."""
    examples: list[Example] = []
    """At least one example, and one for each version."""
    standard_names: dict[Name, Name] = {}
    """`{B: bias}`: what the standard calls an input, and our name for it. The library takes
    either."""
