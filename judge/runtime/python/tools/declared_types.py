"""From annotations, and the docstrings of LeetCode's older starter, to the notation of manifests."""

import ast
import re

PLAIN = {
    "int": "int",
    "integer": "int",
    "bool": "bool",
    "float": "double",
    "str": "string",
    "Str": "string",
    "None": "void",
    "void": "void",
    "ListNode": "ListNode*",
    "TreeNode": "TreeNode*",
    "Node": "Node*",
    "Employee": "Employee*",
}
LISTS = {"List", "list", "Sequence", "MutableSequence", "Iterable", "Collection"}
VAGUE = LISTS | {"Any", "object"}


def notation(node: ast.expr | None) -> str:
    """Empty if the annotation does not say what the value holds."""
    match node:
        case ast.Constant(value=None):
            return "void"
        case ast.Constant(value=str(text)):
            return notation_of_text(text)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return "" if name in VAGUE else PLAIN.get(name, name)
        case ast.List(elts=[element]):
            return list_of(element)
        case ast.BinOp(left=left, op=ast.BitOr(), right=right):
            return optional([left, right])
        case ast.Subscript(value=ast.Name(id=name) | ast.Attribute(attr=name), slice=inner):
            if name in ("Optional", "Union"):
                return optional(inner.elts if isinstance(inner, ast.Tuple) else [inner])
            if name == "Iterator":
                return name
            return list_of(inner) if name in LISTS else ast.unparse(node)
    return ""


def list_of(element: ast.expr) -> str:
    inner = notation(element)
    return f"vector<{inner}>" if inner else ""


def optional(choices: list[ast.expr]) -> str:
    kinds = {notation(choice) for choice in choices} - {"void"}
    return kinds.pop() if len(kinds) == 1 else ""


def notation_of_text(text: str) -> str:
    try:
        return notation(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        return ""


def documented(function: ast.FunctionDef, parameter: str | None) -> str:
    """What `:type parameter:` says, or for None `:rtype:`."""
    label = "rtype" if parameter is None else f"type {re.escape(parameter)}"
    found = re.search(rf":{label}:? +(\S+)", ast.get_docstring(function) or "")
    return notation_of_text(found[1]) if found else ""
