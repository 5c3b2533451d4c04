"""From packed values, as in gridjudge/wire.h, to Python's."""

from __future__ import annotations

from struct import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Final

    from .kinds import Reader, Type

CODES: Final[dict[str, Any]] = {"bool": "?", "int": "i", "unsigned": "I", "long": "q", "double": "d"}
count_at = Struct("=I").unpack_from


def read_char(data: bytes, at: int) -> tuple[str, int]:
    return chr(data[at]), at + 1


def read_string(data: bytes, at: int) -> tuple[str, int]:
    end = at + 4 + count_at(data, at)[0]
    return data[at + 4 : end].decode("utf-8", "surrogateescape"), end


def read_chars(data: bytes, at: int) -> tuple[list[str], int]:
    end = at + 4 + count_at(data, at)[0]
    return [*data[at + 4 : end].decode("latin-1")], end


def read_char_rows(data: bytes, at: int) -> tuple[list[list[str]], int]:
    text = data.decode("latin-1")
    rows = []
    end = at + 4
    for _ in range(count_at(data, at)[0]):
        at = end + 4
        end = at + count_at(data, end)[0]
        rows.append([*text[at:end]])
    return rows, end


def read_int_rows(data: bytes, at: int) -> tuple[list[list[int]], int]:
    words = memoryview(data)[at : at + (len(data) - at) // 4 * 4].cast("i").tolist()
    rows = []
    end = 1
    for _ in range(words[0]):
        start = end + 1
        end = start + words[end]
        rows.append(words[start:end])
    return rows, at + 4 * end


def number_reader(code: str) -> Reader:
    layout = Struct("=" + code)
    unpack, size = layout.unpack_from, layout.size
    return lambda data, at: (unpack(data, at)[0], at + size)


def numbers_reader(code: Any) -> Reader:
    size = Struct("=" + code).size

    def read(data: bytes, at: int) -> tuple[list[Any], int]:
        end = at + 4 + size * count_at(data, at)[0]
        return memoryview(data[at + 4 : end]).cast(code).tolist(), end

    return read


def list_reader(read_element: Reader) -> Reader:
    def read(data: bytes, at: int) -> tuple[list[Any], int]:
        elements = []
        end = at + 4
        for _ in range(count_at(data, at)[0]):
            element, end = read_element(data, end)
            elements.append(element)
        return elements, end

    return read


def reader(wanted: Type, other: Callable[[Type], Reader], once: bool = False) -> Reader:
    """`other` gives the readers of nodes and nested lists. One that runs `once` in a case may scan all of it."""
    kind = wanted[0]
    if kind in CODES:
        return number_reader(CODES[kind])
    if kind in ("char", "string"):
        return read_char if kind == "char" else read_string
    if kind != "vector":
        return other(wanted)
    element = wanted[1]
    if element[0] in CODES:
        return numbers_reader(CODES[element[0]])
    if element[0] == "char":
        return read_chars
    if once and element in (("vector", ("char",)), ("vector", ("int",))):
        return read_char_rows if element[1] == ("char",) else read_int_rows
    return list_reader(reader(element, other))
