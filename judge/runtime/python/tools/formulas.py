"""The provided functions of a problem, translated to Python. They find a driver.Provider in `_provider`."""

import textwrap

from ..driver.kinds import Type
from .plan import Function, Plan, Tree

PATTERNS = {
    "constant": "({0})",
    "input": "_provider.hidden[{0}]",
    "parameter": "b{0}",
    "counter": "counter",
    "index": "_provider.at({0}, {1})",
    "length": "len({0})",
    "add": "({0} + {1})",
    "subtract": "({0} - {1})",
    "multiply": "({0} * {1})",
    "divide": "({0} // {1})",
    "modulo": "({0} % {1})",
    "less": "({0} < {1})",
    "less_equal": "({0} <= {1})",
    "equal": "({0} == {1})",
    "not_equal": "({0} != {1})",
    "and": "bool({0} and {1})",
    "or": "bool({0} or {1})",
    "choose": "({1} if {0} else {2})",
    "abs": "abs({0})",
    "min": "min({0}, {1})",
    "max": "max({0}, {1})",
    "count": "[*{0}].count({1})",
    "sum": "sum([{1} for counter in range({0})])",
    "random": "_provider.random({0}, {1})",
}


def expression(formula: Tree) -> str:
    return PATTERNS[formula[0]].format(*(part if isinstance(part, str) else expression(part) for part in formula[1:]))


def as_numbers(declared: Type, value: str) -> str:
    """In a formula a character is a number, and a string is bytes. A list is copied."""
    if declared[0] == "vector":
        return f"[{as_numbers(declared[1], 'one')} for one in {value}]"
    return {"char": f"ord({value})", "string": f"str.encode({value}, errors='surrogateescape')"}.get(declared[0], value)


def from_numbers(declared: Type, value: str) -> str:
    if declared[0] == "vector":
        return f"[{from_numbers(declared[1], 'one')} for one in {value}]"
    patterns = {"char": "chr({})", "string": "{}.decode(errors='surrogateescape')", "bool": "bool({})", "void": "None"}
    return patterns.get(declared[0], "+{}").format(value)


def definition(function: Function, number: int, names: list[str]) -> str:
    method = function.method
    body = [f"b{i} = {as_numbers(declared, names[i])}" for i, (_, declared) in enumerate(method.parameters)]
    if function.most_calls:
        body.append(f"_provider.count_call({number}, {method.name!r}, {expression(function.most_calls)})")
    if function.goal:
        body.append(f"_provider.goal_reached |= bool({expression(function.goal)})")
    body.append(f"return {from_numbers(method.result, expression(function.returns))}")
    return (
        f"def {method.name}({', '.join(['self'] * bool(function.class_name) + names)}):\n"
        "    try:\n" + "".join(f"        {line}\n" for line in body) + "    except "
        "(_provider.NoValue, ZeroDivisionError) as fault:\n"
        f"        _provider.refuse({method.name!r}, [{', '.join(names)}], fault)\n"
    )


def definitions(plan: Plan) -> list[str]:
    by_class: dict[str, list[str]] = {}
    for number, function in enumerate(plan.provided):
        names = [f"a{i}" for i in range(len(function.method.parameters))]
        by_class.setdefault(function.class_name, []).append(definition(function, number, names))
    return by_class.pop("", []) + [
        f"class {name}:\n" + textwrap.indent("\n".join(methods), "    ") for name, methods in by_class.items()
    ]


def inputs_read(formula: Tree | None) -> set[int]:
    if formula is None or isinstance(formula, str):
        return set()
    return {int(formula[1])} if formula[0] == "input" else set().union(*map(inputs_read, formula[1:]))


def beginning(plan: Plan, slots: list[str], seed: str) -> str:
    """The statement that gives the provider a case, whose values are in the variables `slots`."""
    read = {
        slot for one in plan.provided for part in (one.returns, one.most_calls, one.goal) for slot in inputs_read(part)
    }
    hidden = ", ".join(f"{slot}: {as_numbers(plan.slots[slot], slots[slot])}" for slot in sorted(read))
    return f"_provider.begin_case({len(plan.provided)}, {{{hidden}}}, {seed})"
