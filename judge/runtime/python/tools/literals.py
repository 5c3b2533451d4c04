"""A packed case as a Python function that a person can read and change."""

import keyword
from binascii import crc32
from typing import Any

from ..driver.kinds import Reader, Type
from ..driver.nested import read_nested
from ..driver.reading import count_at, numbers_reader, reader
from ..repro.demands import records_of
from . import calls, formulas
from .prepared import Prepared

# The names that the function needs for itself.
TAKEN = {
    "solver",
    "other",
    "halfway",
    "result",
    "node",
    "demands",
    "write",
    "leading",
    "drained",
    "range",
    "str",
    "ord",
}


class Written(str):
    """Source text among the values of a literal."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def other_reader(wanted: Type) -> Reader:
    def read(data: bytes, at: int) -> tuple[Any, int]:
        if wanted[0] == "nested":
            nested, end = read_nested(data, at)
            return Written(f"nested_from({nested!r})"), end
        link, end = reader(("int",), other_reader)(data, at)
        return Written("None" if link == -1 else f"node[{link}]"), end

    return read


def literal(value: Any) -> str:
    """A row to a line."""
    if isinstance(value, float) and value - value != 0:
        return f"float('{value}')"
    if isinstance(value, list) and len(value) > 1 and isinstance(value[0], (list, tuple)):
        return "[\n" + "".join(f"    {row!a},\n" for row in value) + "]"
    return ascii(value)


def variables_for(names: list[str], entry: str) -> list[str]:
    variables: list[str] = []
    for name in names:
        variable = name if name.isidentifier() else "value"
        while keyword.iskeyword(variable) or variable in TAKEN or variable in [*variables, entry]:
            variable += "_"
        variables.append(variable)
    return variables


def design_lines(prepared: Prepared, data: bytes, at: int) -> list[str]:
    plan = prepared.plan
    readers = [[reader(declared, other_reader) for _, declared in method.parameters] for method in plan.methods]
    lines = []
    (count,) = count_at(data, at)
    at += 4
    for _ in range(count):
        (number,) = count_at(data, at)
        at += 4
        arguments = []
        for position, read in enumerate(readers[number]):
            value, at = read(data, at)
            arguments.append(calls.passed(plan, position, literal(value)) if number == 0 else literal(value))
        if number == 0:
            lines += [f"solver = {prepared.entry}({', '.join(arguments)})", "result = [write(0, None)]"]
        else:
            lines.append(f"result.append(write({number}, solver.{plan.methods[number].name}({', '.join(arguments)})))")
    return [*lines, "return pack_count(len(result)) + b''.join(result)"]


def case_body(prepared: Prepared, names: list[str], data: bytes) -> str:
    """It returns the packed answer. `names` are those of the case's values."""
    plan = prepared.plan
    lines, at = [], 0
    if plan.forms:
        words, at = numbers_reader("i")(data, 0)
        lines.append("# Each node: its form, its mark, a count, and its fields. A link is a row's number, or -1.")
        lines.append(f"node = demands.make({literal(records_of(words))})")
    if plan.style == "design":
        return "\n".join(lines + design_lines(prepared, data, at))
    variables = variables_for(names, prepared.entry)
    for variable, declared in zip(variables, plan.slots):
        value, at = reader(declared, other_reader)(data, at)
        lines.append(f"{variable} = {literal(value)}")
    if plan.provided:
        lines.append(formulas.beginning(plan, variables, str(crc32(data))))
    before, timed = calls.call_lines(plan, prepared.entry, bool(prepared.class_name), variables)
    return "\n".join([*lines, *before, *timed, f"return write({calls.answer_expression(plan, variables)})"])
