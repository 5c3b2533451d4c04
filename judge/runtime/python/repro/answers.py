"""Unpacking and comparing answers by their layout, as in gridjudge/answers.h."""

import struct
from collections.abc import Callable
from typing import Any

NULL_NODE = -(2**63)
SCALARS = {"b": "?", "c": "c", "i": "i", "u": "I", "l": "q", "n": "q", "d": "d", "a": "d"}


def result_layout(layout: str, method: int) -> str:
    return layout[1:].split(",")[method]


def unpacked(layout: str, data: bytes, value_of_table: Callable[[int, list[int]], Any] | None = None) -> Any:
    """The answer of a series of calls is each one's method and result."""
    at = 0

    def take(code: str, count: int = 1) -> tuple[Any, ...]:
        nonlocal at
        values = struct.unpack_from(f"={count}{code}", data, at)
        at += count * struct.calcsize(f"={code}")
        return values

    def read(forms: str) -> Any:
        form = forms[0]
        if form in SCALARS:
            (value,) = take(SCALARS[form])
            if form == "n" and value <= NULL_NODE + 2 + 2**32:
                return {0: None, 1: "(", 2: ")"}.get(value - NULL_NODE, f"->{value - NULL_NODE - 3}")
            return value.decode("latin-1") if form == "c" else value
        if form == "v":
            return None
        (count,) = take("I")
        if form == "s":
            return take("s", count)[0].decode("utf-8", "surrogateescape")
        if form == "*":
            return [(method := take("I")[0], read(result_layout(forms, method))) for _ in range(count)]
        if form.isupper() and value_of_table is not None:
            return value_of_table(ord(form) - ord("A"), [*take("i", count)])
        return [read(forms[1:]) for _ in range(count)]

    return read(layout)


def in_order(layout: str, value: Any) -> Any:
    if layout[0] not in "[{":
        return value + 0.0 if layout[0] == "d" else value
    elements = [in_order(layout[1:], element) for element in value]
    return sorted(elements, key=repr) if layout[0] == "{" else elements


def is_same(layout: str, tolerance: float, expected: Any, actual: Any) -> bool:
    form = layout[0]
    if form == "a":
        return bool(expected == actual or abs(expected - actual) <= tolerance * max(1, abs(expected)))
    if form not in "[*":
        return bool(in_order(layout, expected) == in_order(layout, actual))
    return len(expected) == len(actual) and all(
        is_same(layout[1:], tolerance, a, b)
        if form == "["
        else is_same(result_layout(layout, a[0]), tolerance, a[1], b[1])
        for a, b in zip(expected, actual)
    )


def answer_text(layout: str, value: Any) -> str:
    text = ascii([result for _, result in value] if layout[0] == "*" else value)
    return text if len(text) <= 2000 else text[:2000] + "..."
