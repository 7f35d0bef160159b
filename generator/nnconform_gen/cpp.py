"""How names and text from a spec appear in C++."""

import keyword
import re
import struct

from nnconform_gen.mistakes import Place, SpecError

_CPP_KEYWORDS = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char
char8_t char16_t char32_t class compl concept const consteval constexpr constinit const_cast
continue co_await co_return co_yield decltype default delete do double dynamic_cast else enum
explicit export extern false float for friend goto if inline int long mutable namespace new noexcept
not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
return short signed sizeof static static_assert static_cast struct switch template this thread_local
throw true try typedef typeid typename union unsigned using virtual void volatile wchar_t while xor
xor_eq"""
_GENERATED_NAMES = """frame chooser slot expr Int Real Bool List Ref Index Input Output OperandType
errno linux unix stdin stdout stderr EOF NAN NULL"""
_KEYWORDS = frozenset(_CPP_KEYWORDS.split())
_RESERVED = _KEYWORDS | {*_GENERATED_NAMES.split(), *keyword.kwlist}


def check_name(name: str, place: Place) -> None:
    if name in _RESERVED or name.startswith("let_"):
        raise SpecError(place, f"the name '{name}' is reserved", "choose another")
    if not re.fullmatch(r"[A-Za-z](_?[A-Za-z0-9])*", name):
        raise SpecError(place, f"'{name}' is not a name", "use letters, digits and inner `_`")


def function_name(op: str) -> str:
    return op.lower() + ("_op" if op.lower() in _KEYWORDS else "")


def camel_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def to_float32(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])


def float_literal(value: float) -> str:
    return f"{float(value)!r}F" if to_float32(value) != 0 else "0.0F"


def string_literal(text: str) -> str:
    """One line of ASCII. Nothing in `text` can end the literal."""

    def escaped(byte: int) -> str:
        if chr(byte) in '"\\':
            return "\\" + chr(byte)
        return chr(byte) if 32 <= byte < 127 and chr(byte) != "?" else f"\\{byte:03o}"

    return '"' + "".join(map(escaped, " ".join(text.split()).encode())) + '"'
