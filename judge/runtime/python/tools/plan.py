"""The plan of language/hosted/plan.h, read from its text."""

from dataclasses import dataclass
from typing import Any

from ..driver.kinds import Form, Type

Tree = list[Any]


@dataclass
class Method:
    name: str
    result: Type
    parameters: list[tuple[str, Type]]


@dataclass
class Function:
    """One that the problem provides. The formulas are as the plan has them."""

    method: Method
    class_name: str
    returns: Tree
    most_calls: Tree | None
    goal: Tree | None


def tree_of(text: str) -> Tree:
    unfinished: list[Tree] = [[]]
    for word in text.split():
        if word == "(":
            unfinished.append([])
        else:
            element = unfinished.pop() if word == ")" else word
            unfinished[-1].append(element)
    whole: Tree = unfinished[0][0]
    return whole


def type_of(tree: Tree) -> Type:
    if tree[0] == "vector":
        return ("vector", type_of(tree[1]))
    return ("node", int(tree[1])) if tree[0] == "node" else tuple(tree)


def leaf_of(declared: Type) -> Type:
    return leaf_of(declared[1]) if declared[0] == "vector" else declared


def method_of(tree: Tree) -> Method:
    return Method(tree[0], type_of(tree[1]), [(name, type_of(declared)) for name, declared in tree[2:]])


def function_of(tree: Tree) -> Function:
    parts = dict(tree[1:])
    return Function(
        method_of(parts["method"]), parts.get("class", ""), parts["returns"], parts.get("most_calls"), parts.get("goal")
    )


class Plan:
    def __init__(self, text: str) -> None:
        parts = {part[0]: part[1:] for part in tree_of(text)[1:]}
        self.style: str = parts["style"][0]
        self.methods = [method_of(method) for method in parts["methods"]]
        self.slots = [type_of(slot) for slot in parts["slots"]]
        self.arguments = [None if slot == "-" else int(slot) for slot in parts["arguments"]]
        self.answer: str = parts["answer"][0]
        self.answer_slot = int(parts["answer"][1]) if self.answer in ("slot", "prefix") else 0
        self.output = type_of(parts["output"][0])
        self.repeats = int(parts.get("repeats", [0])[0])
        self.shared = "shared" in parts
        self.iterators = [int(parameter) for parameter in parts["iterators"]]
        self.provided = [function_of(function) for function in parts["provided"]]
        self.forms: dict[int, Form] = {
            int(kind): (name, [(field, holds) for field, holds in fields]) for kind, name, *fields in parts["forms"]
        }

    @property
    def called(self) -> Method:
        """The one that is given the case's values."""
        return self.methods[1 if self.style == "round_trip" else 0]

    @property
    def has_nested(self) -> bool:
        declared = [one for method in self.methods for one in [method.result, *dict(method.parameters).values()]]
        return ("nested",) in map(leaf_of, declared + self.slots)
