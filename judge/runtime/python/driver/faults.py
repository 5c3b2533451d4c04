"""How a case can end without an answer, other than by the solution's own exception."""

from __future__ import annotations


class BadAnswer(Exception):
    """What was returned is no value of the problem's type. The text is the message of the verdict WA."""


class Missing(BadAnswer):
    """It is None."""


class OutOfRange(BadAnswer):
    """It is a number that the type cannot hold."""


def misfit(subject: str, value: object, wanted: str) -> BadAnswer:
    """The fault of a value that should have been `wanted`. `subject` is such as "returned"."""
    if value is None:
        hint = "; is a `return` missing?" if subject.endswith("returned") else ""
        return Missing(f"{subject} None instead of {wanted}{hint}")
    shown = f"a value of the type {type(value).__name__}"
    if isinstance(value, (float, str)) or (isinstance(value, int) and value.bit_length() < 128):
        text = repr(value)
        shown = f"the {type(value).__name__} {text if len(text) < 50 else text[:46] + '...'}"
    kind = OutOfRange if isinstance(value, float) and abs(value) == float("inf") else BadAnswer
    return kind(f"{subject} {shown} instead of {wanted}")


def out_of_range(subject: str, number: int, holder: str) -> OutOfRange:
    shown = number if number.bit_length() < 128 else f"a number of {number.bit_length():,} bits"
    return OutOfRange(f"{subject} {shown}, which does not fit in {holder}")
