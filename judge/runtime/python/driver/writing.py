"""From what a solution returns to packed values. Any iterable serves as a list, and an int as a float."""

from __future__ import annotations

from array import array
from struct import Struct
from struct import error as Unfit

from .faults import BadAnswer, misfit, out_of_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .kinds import Type, Writer

INTEGERS = {
    "int": ("i", "a 32-bit integer"),
    "unsigned": ("I", "an unsigned 32-bit integer"),
    "long": ("q", "a 64-bit integer"),
}
pack_count = Struct("=I").pack


def integer_writer(kind: str, subject: str) -> Writer:
    code, holder = INTEGERS[kind]
    pack = Struct("=" + code).pack

    def write(value: Any) -> bytes:
        try:
            return pack(value)
        except Unfit:
            if isinstance(value, int):
                raise out_of_range(subject, value, holder) from None
            raise misfit(subject, value, "an integer") from None

    return write


def bool_writer(subject: str) -> Writer:
    def write(value: Any) -> bytes:
        if value is True:
            return b"\1"
        if value is False:
            return b"\0"
        if isinstance(value, float) or not hasattr(value, "__int__") or value not in (0, 1):
            raise misfit(subject, value, "True or False")
        return b"\1" if value else b"\0"

    return write


def double_writer(subject: str) -> Writer:
    pack = Struct("=d").pack

    def write(value: Any) -> bytes:
        try:
            return pack(value)
        except (Unfit, OverflowError):
            if isinstance(value, int):
                raise out_of_range(subject, value, "a float") from None
            raise misfit(subject, value, "a number") from None

    return write


def char_writer(subject: str) -> Writer:
    def write(value: Any) -> bytes:
        if not isinstance(value, str) or len(value) != 1 or value > "\xff":
            raise misfit(subject, value, "one character")
        return value.encode("latin-1")

    return write


def string_writer(subject: str) -> Writer:
    def write(value: Any) -> bytes:
        if not isinstance(value, str):
            raise misfit(subject, value, "a string")
        try:
            packed = value.encode("utf-8", "surrogateescape")
        except UnicodeError:
            packed = value.encode("utf-8", "surrogatepass")
        return pack_count(len(packed)) + packed

    return write


def elements_of(value: Any, subject: str) -> list[Any]:
    try:
        elements = iter(value)
    except TypeError:
        raise misfit(subject, value, "a list") from None
    return [*elements]


def list_writer(element: Type, subject: str, other: Callable[[Type, str], Writer]) -> Writer:
    write_element = writer(element, f"{subject} a list that holds", other)
    code = INTEGERS[element[0]][0] if element[0] in INTEGERS else "d"

    def write(value: Any) -> bytes:
        if type(value) is not list:
            value = elements_of(value, subject)
        return pack_count(len(value)) + b"".join([*map(write_element, value)])

    def write_numbers(value: Any) -> bytes:
        if type(value) is not list:
            value = elements_of(value, subject)
        try:
            return pack_count(len(value)) + array(code, value)
        except (TypeError, OverflowError):
            return write(value)

    def write_chars(value: Any) -> bytes:
        if type(value) is not list:
            value = elements_of(value, subject)
        try:
            packed = "".join(value).encode("latin-1")
        except (TypeError, UnicodeError):
            return write(value)
        return pack_count(len(value)) + packed if len(packed) == len(value) and all(value) else write(value)

    if element[0] in INTEGERS or element[0] == "double":
        return write_numbers
    return write_chars if element[0] == "char" else write


def writer(wanted: Type, subject: str, other: Callable[[Type, str], Writer]) -> Writer:
    """`subject` begins the message of a BadAnswer. `other` gives the writers of nodes and nested lists."""
    kind = wanted[0]
    if kind in INTEGERS:
        return integer_writer(kind, subject)
    if kind == "vector":
        return list_writer(wanted[1], subject, other)
    if kind == "void":
        return lambda _: b""
    simple = {"bool": bool_writer, "double": double_writer, "char": char_writer, "string": string_writer}
    return simple[kind](subject) if kind in simple else other(wanted, subject)


def leading(elements: Any, length: Any) -> Any:
    """The answer of a method that works in place and returns a length."""
    if not isinstance(length, int):
        raise misfit("returned", length, "an integer")
    if length.bit_length() > 64:
        raise out_of_range("returned", length, "a length")
    if not 0 <= length <= len(elements):
        raise BadAnswer(f"returned the length {length:d}, but the array has {len(elements)} elements")
    return elements[:length]


def drained(has_next: Callable[[], Any], take: Callable[[], Any], name: str) -> list[Any]:
    """All that an iterator gives. `name` is that of `has_next`."""
    elements: list[Any] = []
    while has_next():
        elements.append(take())
        if len(elements) >= 5_000_000:
            raise BadAnswer(f"{name}() is still true after 5,000,000 elements")
    return elements
