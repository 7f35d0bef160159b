"""How names and text from a spec appear in C++."""

import errno
import hashlib
import keyword
import re
import signal
import struct
import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from nnconform.generator import limits
from nnconform.generator.mistakes import Place, SpecError

LINE_WIDTH = 100

_CPP_KEYWORDS = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char
char8_t char16_t char32_t class compl concept const consteval constexpr constinit const_cast
continue co_await co_return co_yield decltype default delete do double dynamic_cast else enum
explicit export extern false float for friend goto if inline int long mutable namespace new noexcept
not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
return short signed sizeof static static_assert static_cast struct switch template this thread_local
throw true try typedef typeid typename union unsigned using virtual void volatile wchar_t while xor
xor_eq"""
_GENERATED_NAMES = """frame chooser slot expr Int Real Bool List Ref Index Input Output OperandType
Extents RawInput RawOutput Scalar Subgraph int32_t int64_t"""
_MACROS = """alloca assert errno i386 linux math_errhandling offsetof stderr stdin stdout typeof
unix BUFSIZ CSIGNAL EHWPOISON EOF INFINITY MAXFLOAT NAN NDEBUG NFDBITS NULL NZERO WCONTINUED WEOF
WEXITED WNOHANG WNOWAIT WSTOPPED WUNTRACED BYTE_ORDER CLOCKS_PER_SEC FD_SETSIZE MAX_CANON MAX_INPUT
PIPE_BUF TIME_UTC TIMER_ABSTIME P_tmpdir"""
# The macros of the C library and of Eigen that come in families.
_MACRO_FAMILIES = re.compile(
    r"(ADJ|ATOMIC|CLOCK|CLONE|CLOSE_RANGE|CPU|DBL|EIGEN|EXIT|FE|FLT|FMT|FP|HUGE|LC|LDBL|MATH|MOD|NL"
    r"|NNCONFORM|PTHREAD|RENAME|SCHED|SEEK|SIG|STA|SYS|XATTR)_\w+"
    r"|(U?(INT\w*|L?LONG|LONG_LONG|SHRT)|[SUW]?CHAR|BOOL|PTRDIFF|S?SIZE|WINT|WORD)"
    r"_(MIN|MAX|WIDTH|BIT)"
    r"|(AIO|BC|CHARCLASS|COLL|DELAYTIMER|EXPR|FILENAME|FOPEN|HOST|IOV|LINE|LOGIN|MB|MQ|NAME|NGROUPS"
    r"|PATH|RAND|RE|RTSIG|SEM|TMP|TTY)_(\w+_)?MAX"
    r"|M_(E|LOG2E|LOG10E|LN2|LN10|PI|PI_[24]|[12]_PI|2_SQRTPI|SQRT2|SQRT1_2)(l|f\w*)?"
    r"|(PRI|SCN)[diouxX](\d+|LEAST\d+|FAST\d+|MAX|PTR)|SNAN\w*|[A-Z]+_(ENDIAN|FILENO)|[FRWX]_OK"
    r"|F_(TEST|[TU]?LOCK)|L_(INCR|SET|XTND|ctermid|cuserid|tmpnam)"
)
_KEYWORDS = frozenset(_CPP_KEYWORDS.split())
_MACRO_NAMES = {*_MACROS.split(), *filter(str.isupper, dir(errno)), *signal.Signals.__members__}
_RESERVED = _KEYWORDS | {*_GENERATED_NAMES.split(), *keyword.kwlist}
_NAME = re.compile(r"[A-Za-z](_?[A-Za-z0-9])*")
_NEEDS_ESCAPE = re.compile(rb'["\\?]|[^ -~]')


def _is_macro(name: str) -> bool:
    return name in _MACRO_NAMES or bool(_MACRO_FAMILIES.fullmatch(name))


def check_name(name: str, place: Place) -> None:
    limits.check(len(name), limits.NAME_CHARACTERS, "characters in a name", place)
    if name in _RESERVED or name.startswith("let_"):
        raise SpecError(place, f"the name '{name}' is reserved", "choose another")
    if _is_macro(name):
        raise SpecError(place, f"the name '{name}' is reserved: it is a C macro", "choose another")
    if not _NAME.fullmatch(name):
        raise SpecError(place, f"'{name}' is not a name", "use letters, digits and inner `_`")


def function_name(op: str) -> str:
    name = op.lower()
    return f"{name}_op" if name in _KEYWORDS or _is_macro(name) else name


def camel_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def to_float32(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])


def float_literal(value: float) -> str:
    return f"{float(value)!r}F" if to_float32(value) != 0 else "0.0F"


def exact_string_literal(text: str) -> str:
    """One line of ASCII. Nothing in `text` can end the literal."""

    def escaped(found: re.Match[bytes]) -> bytes:
        return b"\\" + found[0] if found[0] in b'"\\' else b"\\%03o" % found[0][0]

    return f'"{_NEEDS_ESCAPE.sub(escaped, text.encode()).decode()}"'


def string_literal(text: str) -> str:
    return exact_string_literal(" ".join(text.split()))


def comment(text: str) -> str:
    """Whole lines. Nothing in `text` can end one, or join the next line to it."""
    inert = re.sub(r"\\|\?(?=\?)|[^ -~]", " ", text)
    return "".join(
        f"// {line}\n" for line in textwrap.wrap(" ".join(inert.split()), LINE_WIDTH - 3)
    )


class Arrays:
    """Constant arrays that are named for their contents, so that an edit renames no other."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def __call__(self, type_: str, items: Iterable[Any], text: Callable[[Any], str] = str) -> str:
        contents = ", ".join(map(text, items))
        if not contents:
            return "{}"
        name = "k" + hashlib.sha256(f"{type_} {contents}".encode()).hexdigest()[:10]
        self.definitions[name] = f"constexpr {type_} {name}[] = {{{contents}}};"
        return name
