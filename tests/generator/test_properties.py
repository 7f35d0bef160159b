"""Whatever the loader and the expression compiler are given, they work or name a mistake."""

import json
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

from nnconform.generator import schema
from nnconform.generator.expression import compile_expression
from nnconform.generator.expression_types import ATTRIBUTES, BOOL, HELPERS, INT, INTS, REAL
from nnconform.generator.mistakes import Mistakes, Place, SpecError
from nnconform.generator.operation import load_operations
from nnconform.generator.render import Renderer
from nnconform.generator.spec_folder import SpecFile, read_folder
from nnconform.generator.yaml_reader import parse_yaml

SAMPLES = Path(__file__).resolve().parents[2] / "tests/formats/spec-1"
MISTAKES = Mistakes()
FOLDER = read_folder(SAMPLES, MISTAKES)
RENDERER = Renderer(FOLDER, MISTAKES)
(NAMES,) = (op.names for op in load_operations(SAMPLES, Mistakes()) if op.stem == "row_scale")
PLACE = Place(Path("spec.yaml"))


def as_yaml(value, **options):
    return json.dumps(value, ensure_ascii=False, **options).encode()


def generates_or_names_a_mistake(file, data):
    before, files = len(MISTAKES), None
    with MISTAKES.recorded():
        files = RENDERER.operation(SpecFile(file.path, data, file.label))[1]
    assert (files is None) == (len(MISTAKES) > before)


def slots_in(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots_in(node[key])


def documents(scalars, keys):
    return st.recursive(
        scalars,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
        max_leaves=6,
    )


KEYS = st.sampled_from(
    sorted(
        {"data", "stored", "declared", "ignored"}.union(
            *(model["properties"] for model in schema.Spec.model_json_schema()["$defs"].values())
        )
    )
)
WORDS = ["", "input", "output", "factors", "mode", "T", "N", "*S", "*", "any", "quant8", "$p", "é"]
EXTREMES = [None, True, False, 0, 1, -1, 2**31, 2**64, 0.5, -0.0, 1e-300, 1e300]
TEXT = st.text(st.characters(categories=["L", "Nd", "P"], max_codepoint=0x17F) | st.just(" "))


@given(
    st.dictionaries(
        TEXT.filter(lambda key: key != "<<" and len(key) < 100),
        documents(
            st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | TEXT, KEYS
        ),
    ),
    st.sampled_from([None, 1]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_json_reads_back_as_itself(document, indent, encoding):
    data = as_yaml(document, indent=indent).decode().encode(encoding)
    assert parse_yaml(SpecFile(PLACE.path, data, ""), Mistakes()) == document


@given(st.sampled_from(FOLDER.specs), st.randoms(), st.data())
def test_a_spec_with_other_values(file, random, data):
    document = json.loads(json.dumps(parse_yaml(file, Mistakes())))
    slots = list(slots_in(document))
    node, key = random.choice(slots)
    other, other_key = random.choice(slots)
    copied = json.loads(json.dumps(other[other_key]))
    value = data.draw(st.just(copied) | documents(st.sampled_from(WORDS + EXTREMES), KEYS))
    action = data.draw(st.sampled_from(["replace", "replace", "add", "remove"]))
    if action == "remove":
        del node[key]
    elif action == "add" and isinstance(node, list):
        node.insert(key, value)
    else:
        node[data.draw(KEYS) if action == "add" else key] = value
    generates_or_names_a_mistake(file, as_yaml(document))


@given(
    st.sampled_from(FOLDER.specs),
    st.randoms(),
    st.binary(max_size=4) | st.text("[]{}:,-&*!|>'\"#%@?\\$ \t\n01.e", max_size=4).map(str.encode),
)
def test_a_spec_with_other_bytes(file, random, inserted):
    start = random.randrange(len(file.data))
    rest = file.data[start + random.randrange(4) :]
    generates_or_names_a_mistake(file, file.data[:start] + inserted + rest)


def formed(*forms):
    """Each form is a format, and a strategy for each of its fields."""
    return st.one_of(st.builds(form.format, *parts) for form, *parts in forms)


def any_expression(inner):
    operators = st.sampled_from(["+", "-", "*", "/", "//", "%", "**", "<", "==", "in", "is", "and"])
    return formed(
        ("({} {} {})", inner, operators, inner),
        ("{}({})", st.sampled_from(sorted(HELPERS)), st.lists(inner, max_size=3).map(", ".join)),
        ("({}).{}", inner, st.sampled_from(sorted(ATTRIBUTES))),
        ("[{}, *{}]", inner, inner),
        ("({})[{}]", inner, inner),
        ("({})[{}:]", inner, inner),
        ("({} if {} else {})", inner, inner, inner),
        ("[{} for {} in {}]", inner, st.sampled_from(["x", "x, y", "N", "x.y", "*x, y"]), inner),
        ("({} {})", st.sampled_from(["-", "+", "~", "not", "lambda:", "await", "x :="]), inner),
    )


ATOMS = st.sampled_from(
    [
        *WORDS[1:7],
        "x",
        "true",
        "None",
        "[]",
        "()",
        "...",
        "1",
        "0.5",
        "1e999",
        "1j",
        "'plain'",
        "b''",
    ]
)


@given(st.recursive(ATOMS, any_expression, max_leaves=6) | st.text(max_size=12))
def test_any_text_compiles_to_one_expression_or_is_refused(text):
    try:
        result = compile_expression(text, PLACE, NAMES).result
    except SpecError as error:
        assert error.place == PLACE  # noqa: PT017
    else:
        assert result.isascii()
        assert not set(result) & set("\"'#\\\n")
        assert all(result.count(left) == result.count(right) for left, right in ("()", "[]", "{}"))


def typed(type_, depth):
    """Expressions that the language's rules give that type."""
    leaves = {INT: ["N", "3", "mode"], REAL: ["0.5", "input.scale"], BOOL: ["true", "bias.present"]}
    leaf = st.sampled_from(leaves.get(type_, ["factors", "input.shape", "[]"]))
    if depth == 0:
        return leaf
    ints, reals, bools, lists = (typed(each, depth - 1) for each in (INT, REAL, BOOL, INTS))
    forms = {
        INT: [("({} // {})", ints, ints), ("{}[{}]", lists, ints), ("floor({})", reals)],
        REAL: [("({} / {})", ints, ints), ("({} * {})", ints, reals), ("min({}, {})", reals, ints)],
        BOOL: [("(0 < {} <= {})", ints, reals), ("({} in {})", ints, lists), ("(not {})", bools)],
        INTS: [
            ("[{}, *{}]", ints, lists),
            (f"[x{depth} for x{depth} in {{}} if {{}}]", lists, bools),
        ],
    }
    same = typed(type_, depth - 1)
    return leaf | formed(("({} if {} else {})", same, bools, same), *forms[type_])


@given(st.one_of(st.tuples(st.just(each), typed(each, 3)) for each in (INT, REAL, BOOL, INTS)))
@example((BOOL, "N in [N, *factors]"))
def test_a_well_typed_expression_compiles_to_its_type(drawn):
    type_, text = drawn
    function = compile_expression(text, PLACE, NAMES)
    assert function.type == type_
    assert compile_expression(f"(\n {text} )", PLACE, NAMES) == function
