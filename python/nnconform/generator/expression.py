"""Compiles an expression to C++. Python parses the text, and never evaluates it."""

import ast
import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from nnconform.generator import limits, spelling
from nnconform.generator.cpp import check_name, float_literal
from nnconform.generator.expression_types import (
    ATTRIBUTES,
    BOOL,
    CHOICES,
    HELPERS,
    INT,
    OPERAND,
    REAL,
    REALS,
    TYPE,
    Code,
    Overload,
    Type,
    list_of,
)
from nnconform.generator.mistakes import Place, SpecError, unknown
from nnconform.generator.operand_types import ANY, TYPES

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%"}
_ORDER = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_UNUSED = "[[maybe_unused]]"
_TYPE_NAMES = {name: type_ for name, type_ in TYPES["tensor"].items() if type_ is not ANY}

Helpers = dict[str, list[Overload]]


class Scope(Protocol):
    may_choose: bool

    def defines(self, name: str) -> bool: ...

    def value(self, name: str, place: Place) -> Code: ...

    def operand(self, name: str) -> Code | None:
        """The operand itself rather than its value, if the name is that of a single one."""


@dataclass(frozen=True)
class Function:
    """A C++ function of a frame. What it reads is fetched once, ahead of any loop."""

    fetches: dict[str, str]
    result: str
    type: Type
    reads: tuple[str, ...]


class _Compiler:
    def __init__(self, text: str, place: Place, scope: Scope, helpers: Helpers) -> None:
        self._helpers = helpers
        self._text = text
        self._place = place
        self._scope = scope
        self._loop_variables: dict[str, Type] = {}
        self._sites = itertools.count()
        self._depth = 0
        self._terms = limits.Budget(limits.EXPRESSION_TERMS, "terms in an expression")
        self.fetches: dict[str, str] = {}
        self.reads: list[str] = []

    def mistake(self, cause: str, hint: str = "") -> SpecError:
        return SpecError(self._place, f"bad expression `{self._text}`: {cause}", hint)

    def compile(self, node: ast.expr) -> Code:
        name = f"_{type(node).__name__.lower()}"
        method: Callable[[ast.expr], Code] | None = getattr(self, name, None)
        if method is None:
            raise self.mistake(f"`{ast.unparse(node)}` is not part of the spec language")
        self._terms.charge(1, self._place)
        self._depth += 1
        limits.check(self._depth, limits.EXPRESSION_DEPTH, "levels in an expression", self._place)
        code = method(node)
        self._depth -= 1
        if code.type.item:
            limits.check(code.type.depth, limits.LIST_DEPTH, "lists within lists", self._place)
        return code

    def typed(self, node: ast.expr, wanted: Type) -> str:
        code = self.compile(node)
        converted = _convert(code, wanted)
        if converted is None:
            raise self.mistake(f"`{ast.unparse(node)}` is {code.type}, must be {wanted}")
        return converted

    def _unify(self, codes: list[Code]) -> tuple[list[str], Type]:
        for type_ in dict.fromkeys(code.type for code in codes):
            texts = [_convert(code, type_) for code in codes]
            if None not in texts:
                return [text for text in texts if text], type_
        kinds = " and ".join(dict.fromkeys(str(code.type) for code in codes))
        raise self.mistake(f"it mixes {kinds}")

    def _fetch(self, local: str, code: Code) -> Code:
        # `x_declared.shape` and `x.declared_shape` would share a name.
        while self.fetches.setdefault(local, code.text) != code.text:
            local += "2_"
        self.reads += code.reads
        return Code(local, code.type, named_values=code.named_values)

    def _list_valued(self, node: ast.expr) -> tuple[Code, Type]:
        code = self.compile(node)
        if code.type.item is None:
            raise self.mistake(f"`{ast.unparse(node)}` is {code.type}, must be a list")
        return code, code.type.item

    def _constant(self, node: ast.Constant) -> Code:
        value = node.value
        if isinstance(value, bool):
            return Code(f"Bool({str(value).lower()})", BOOL)
        if isinstance(value, int) and value < 2**63:
            return Code(f"Int({value})", INT)
        if isinstance(value, float) and math.isfinite(value) and value < 3.4e38:
            return Code(f"Real({float_literal(value)})", REAL)
        hint = "a string can only be compared with a type, or with an operand that has `one_of`"
        raise self.mistake(f"{value!r} is not a value", hint if isinstance(value, str) else "")

    def _name(self, node: ast.Name) -> Code:
        if node.id in ("true", "false"):
            return Code(f"Bool({node.id})", BOOL)
        if node.id in self._loop_variables:
            return Code(node.id, self._loop_variables[node.id])
        return self._fetch(node.id, self._scope.value(node.id, self._place))

    def _attribute(self, node: ast.Attribute) -> Code:
        if node.attr not in ATTRIBUTES:
            raise unknown(self._place, "attribute", node.attr, ATTRIBUTES)
        type_, aspect = ATTRIBUTES[node.attr]
        if isinstance(node.value, ast.Name) and (operand := self._scope.operand(node.value.id)):
            name = node.value.id
            reads = (f"{name}.{aspect}",) if aspect else (name, f"{name}.shape")
            code = Code(f"expr::{node.attr}({operand.text})", type_, reads)
            return self._fetch(f"{name}_{node.attr}_", code)
        return Code(f"expr::{node.attr}({self.typed(node.value, OPERAND)})", type_)

    def _unaryop(self, node: ast.UnaryOp) -> Code:
        if isinstance(node.op, ast.Not):
            return Code(f"!{self.typed(node.operand, BOOL)}", BOOL)
        operand = self.compile(node.operand)
        if not isinstance(node.op, ast.USub) or operand.type not in (INT, REAL):
            raise self.mistake(f"`{ast.unparse(node)}` is not defined for {operand.type}")
        return Code(f"(-{operand.text})", operand.type)

    def _boolop(self, node: ast.BoolOp) -> Code:
        joint = " && " if isinstance(node.op, ast.And) else " || "
        return Code(f"({joint.join(self.typed(value, BOOL) for value in node.values)})", BOOL)

    def _binop(self, node: ast.BinOp) -> Code:
        if isinstance(node.op, ast.FloorDiv):
            operands = f"{self.typed(node.left, INT)}, {self.typed(node.right, INT)}"
            return Code(f"expr::floor_div({operands})", INT)
        symbol = _ARITHMETIC.get(type(node.op))
        if symbol in ("/", "%"):
            type_ = REAL if symbol == "/" else INT
            sides = (self.typed(side, type_) for side in (node.left, node.right))
            return Code(f"({f' {symbol} '.join(sides)})", type_)
        left = self.compile(node.left)
        if symbol == "*" and left.type.item:
            return Code(f"({left.text} * {self.typed(node.right, INT)})", left.type)
        texts, type_ = self._unify([left, self.compile(node.right)])
        if symbol is None or not (type_ in (INT, REAL) or (type_.item and symbol == "+")):
            raise self.mistake(f"`{ast.unparse(node)}` is not defined for {type_}")
        return Code(f"({f' {symbol} '.join(texts)})", type_)

    def _compare(self, node: ast.Compare) -> Code:
        pairs = zip(itertools.pairwise([node.left, *node.comparators]), node.ops, strict=True)
        tests = [self._comparison(self.compile(left), op, right) for (left, right), op in pairs]
        return Code(tests[0] if len(tests) == 1 else f"({' && '.join(tests)})", BOOL)

    def _comparison(self, left: Code, op: ast.cmpop, node: ast.expr) -> str:
        right = self._compared_with(left, node)
        negation = "!" if isinstance(op, ast.NotEq | ast.NotIn) else ""
        if isinstance(op, ast.In | ast.NotIn):
            item = _convert(left, right.type.item) if right.type.item else None
            if item is None or left.type == OPERAND:
                raise self.mistake(f"{left.type} cannot be in {right.type}")
            return f"{negation}expr::contains({right.text}, {item})"
        (a, b), type_ = self._unify([left, right])
        if isinstance(op, ast.Eq | ast.NotEq) and _is_data(type_):
            return f"{negation}expr::equal({a}, {b})"
        if type(op) not in _ORDER or type_ not in (INT, REAL):
            raise self.mistake(f"{type_} cannot be compared in this way")
        return f"({a} {_ORDER[type(op)]} {b})"

    def _compared_with(self, left: Code, node: ast.expr) -> Code:
        """Compiles `node`, where a string names a type or one of `left`'s values."""
        if isinstance(node, ast.List) and any(map(_is_string, node.elts)):
            return self._list_from([self._compared_with(left, item) for item in node.elts])
        if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
            return self.compile(node)
        if left.type == TYPE:
            if (name := spelling.type_name(node.value, "tensor")) not in _TYPE_NAMES:
                raise unknown(self._place, "tensor type", node.value, _TYPE_NAMES)
            return Code(f"expr::type_code(OperandType::{_TYPE_NAMES[name].cpp})", TYPE)
        if (name := spelling.value_name(node.value, left.named_values)) not in left.named_values:
            raise unknown(self._place, "value", node.value, left.named_values)
        return Code(f"Int({left.named_values[name]})", INT)

    def _ifexp(self, node: ast.IfExp) -> Code:
        condition = self.typed(node.test, BOOL)
        (a, b), type_ = self._unify([self.compile(node.body), self.compile(node.orelse)])
        if not _is_data(type_):
            raise self.mistake("a conditional cannot choose between operands")
        return Code(f"expr::choose({condition}, {a}, {b})", type_)

    def _list_from(self, items: list[Code]) -> Code:
        texts, type_ = self._unify(items) if items else ([], INT)
        return Code(f"expr::list_of<{type_.cpp}>({', '.join(texts)})", list_of(type_))

    def _list(self, node: ast.List) -> Code:
        pieces: list[Code] = []
        for starred, run in itertools.groupby(node.elts, lambda e: isinstance(e, ast.Starred)):
            if starred:
                pieces += [self._list_valued(e.value)[0] for e in run if isinstance(e, ast.Starred)]
            else:
                pieces.append(self._list_from([self.compile(item) for item in run]))
        if len(pieces) < 2:
            return pieces[0] if pieces else self._list_from([])
        texts, type_ = self._unify(pieces)
        return Code(f"({' + '.join(texts)})", type_)

    def _subscript(self, node: ast.Subscript) -> Code:
        items, item_type = self._list_valued(node.value)
        index = node.slice
        if not isinstance(index, ast.Slice):
            item = f"expr::at({items.text}, {self.typed(index, INT)})"
            return Code(item, item_type, named_values=items.named_values)
        if index.step:
            raise self.mistake("a slice has no step", "use `reversed` or a comprehension")
        start = self.typed(index.lower, INT) if index.lower else "Int(0)"
        stop = self.typed(index.upper, INT) if index.upper else "Int(INT64_MAX)"
        return Code(f"expr::slice({items.text}, {start}, {stop})", items.type)

    def _listcomp(self, node: ast.ListComp | ast.GeneratorExp) -> Code:
        if len(node.generators) > 1 or node.generators[0].is_async:
            raise self.mistake("a comprehension has one `for`", "nest one inside another")
        loop = node.generators[0]
        items, item_type = self._list_valued(loop.iter)
        outer = dict(self._loop_variables)
        opening = self._open_lambda(loop.target, item_type)
        text = items.text
        for condition in loop.ifs:
            text = f"expr::only({text}, {opening}return {self.typed(condition, BOOL)}; }})"
        element = self.compile(node.elt)
        self._loop_variables = outer
        return Code(
            f"expr::each({text}, {opening}return {element.text}; }})", list_of(element.type)
        )

    _generatorexp = _listcomp

    def _open_lambda(self, target: ast.expr, item_type: Type) -> str:
        """Binds the loop's variables, and returns the C++ that does the same."""
        if not isinstance(target, ast.Tuple):
            return f"[&]({_UNUSED} const {item_type.cpp}& {self._bind(target, item_type)}) {{ "
        if item_type.item is None or not target.elts:
            raise self.mistake(f"{item_type} cannot be unpacked")
        parts = (
            f"{self._bind(part, item_type.item)} = expr::at(row_, Int({index}))"
            for index, part in enumerate(target.elts)
        )
        return f"[&](const {item_type.cpp}& row_) {{ {_UNUSED} const auto {', '.join(parts)}; "

    def _bind(self, target: ast.expr, type_: Type) -> str:
        if not isinstance(target, ast.Name):
            raise self.mistake("a loop variable must be a name")
        check_name(target.id, self._place)
        if target.id in self._loop_variables or self._scope.defines(target.id):
            raise self.mistake(f"the loop variable '{target.id}' hides another name")
        self._loop_variables[target.id] = type_
        return target.id

    def _call(self, node: ast.Call) -> Code:
        name = node.func.id if isinstance(node.func, ast.Name) else ast.unparse(node.func)
        if name == "chars":
            return self._chars(node)
        helpers = self._helpers | CHOICES if self._scope.may_choose else self._helpers
        if name not in helpers:
            raise unknown(self._place, "helper", name, helpers)
        if node.keywords:
            raise self.mistake("arguments have no names")
        arguments = [self._argument(helpers[name], argument) for argument in node.args]
        for parameters, result in helpers[name]:
            texts = list(map(_convert, arguments, parameters))
            if len(parameters) != len(arguments) or None in texts:
                continue
            if name in HELPERS:
                return Code(f"expr::{name}({', '.join(map(str, texts))})", result)
            # Each call has its own stream, since C++ does not fix the order of evaluation.
            site = next(self._sites)
            return Code(f"chooser.{name}({', '.join(map(str, [site, *texts]))})", result)
        forms = " or ".join(f"({', '.join(map(str, types))})" for types, _ in helpers[name])
        found = ", ".join(str(argument.type) for argument in arguments)
        raise self.mistake(f"`{name}` cannot take ({found})", f"it takes {forms}")

    def _chars(self, node: ast.Call) -> Code:
        text = getattr(node.args[0], "value", None) if len(node.args) == 1 else None
        if node.keywords or not isinstance(text, str) or not text.isascii():
            raise self.mistake("`chars` takes one string of ASCII characters")
        return self._list_from([Code(f"Int({ord(letter)})", INT) for letter in text])

    def _argument(self, overloads: list[Overload], node: ast.expr) -> Code:
        """A bare name is an operand's value, except where the helper takes operands."""
        if OPERAND in overloads[0][0] and isinstance(node, ast.Name):
            return self._scope.operand(node.id) or self.compile(node)
        return self.compile(node)


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_data(type_: Type) -> bool:
    return _is_data(type_.item) if type_.item else type_ != OPERAND


def _convert(code: Code, wanted: Type) -> str | None:
    if code.type == wanted:
        return code.text
    if (code.type, wanted) == (INT, REAL):
        return f"expr::to_real({code.text})"
    if (code.type, wanted) == (list_of(INT), REALS):
        return f"expr::each({code.text}, expr::to_real)"
    return None


def expression_text(value: object) -> str:
    """The text of an expression that YAML has read as a number, a boolean or a list."""
    if isinstance(value, list):
        return f"[{', '.join(map(expression_text, value))}]"
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())


def compile_expression(
    value: object,
    place: Place,
    scope: Scope,
    wanted: Type | None = None,
    helpers: Helpers = HELPERS,
) -> Function:
    text = expression_text(value)
    limits.check(len(text), limits.EXPRESSION_CHARACTERS, "characters in an expression", place)
    compiler = _Compiler(text, place, scope, helpers)
    if "#" in text:
        # The lines are joined, so a comment would swallow the rest of the expression.
        raise compiler.mistake("it cannot hold a comment")
    try:
        tree = ast.parse(text, mode="eval").body
        code = Code(compiler.typed(tree, wanted), wanted) if wanted else compiler.compile(tree)
    except SyntaxError as error:
        raise compiler.mistake(error.msg) from error
    except (RecursionError, MemoryError, ValueError) as error:
        raise compiler.mistake("it cannot be parsed") from error
    reads = tuple(dict.fromkeys(compiler.reads))
    return Function(compiler.fetches, code.text, code.type, reads)
