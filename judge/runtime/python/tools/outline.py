"""What a file declares, in the form of language/hosted/outline.h."""

import ast
from collections.abc import Iterator
from typing import Any

from . import syntax
from .arithmetic import arithmetic_of
from .declared_types import documented, notation

Json = dict[str, Any]


def characters_in(tree: ast.AST) -> str:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return "".join(one for one in constants if isinstance(one, str) and len(one) == 1 and one.isascii())


def own_nodes(function: ast.FunctionDef) -> Iterator[ast.AST]:
    """Those outside the functions and classes that it defines."""
    pending: list[ast.AST] = list(function.body)
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            pending += ast.iter_child_nodes(node)


def result_of(function: ast.FunctionDef) -> str:
    declared = notation(function.returns) or documented(function, None)
    gives = any(
        isinstance(node, (ast.Yield, ast.YieldFrom)) or (isinstance(node, ast.Return) and node.value is not None)
        for node in own_nodes(function)
    )
    # An int has no width, and answers are often larger than arguments.
    return "long long" if declared == "int" else declared or ("" if gives else "void")


def handles_a_character(node: ast.AST) -> bool:
    is_stored = isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
    return (is_stored or isinstance(node, ast.Compare)) and bool(characters_in(node).strip())


def parameter_of(function: ast.FunctionDef, parameter: ast.arg, owner: ast.AST) -> Json:
    declared = notation(parameter.annotation) or documented(function, parameter.arg)
    # Python has no type for a character. Rows of strings are a grid of them in code that tests or stores one.
    if declared == "vector<vector<string>>" and any(map(handles_a_character, ast.walk(owner))):
        declared = "vector<vector<char>>"
    return {"name": parameter.arg, "type": declared}


def method_of(function: ast.FunctionDef, owner: ast.ClassDef | None) -> Json:
    is_static = any(ast.unparse(decorator) == "staticmethod" for decorator in function.decorator_list)
    parameters = function.args.posonlyargs + function.args.args
    may_lack_self = False
    if owner is None:
        calls = {node.id for part in function.body for node in ast.walk(part) if isinstance(node, ast.Name)}
    else:
        receivers = {owner.name}
        if parameters and not is_static:
            may_lack_self = parameters[0].arg not in ("self", "cls")
            receivers.add(parameters.pop(0).arg)
        calls = {
            node.attr
            for node in ast.walk(function)
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in receivers
        }
    is_constructor = function.name == "__init__"
    return {
        "name": owner.name if owner is not None and is_constructor else function.name,
        "line": function.lineno,
        "is_public": is_constructor or not function.name.startswith("_"),
        "is_static": is_static,
        "result": result_of(function),
        "parameters": [parameter_of(function, parameter, owner or function) for parameter in parameters],
        "optional": min(len(function.args.defaults), len(parameters)),
        "takes_more": function.args.vararg is not None,
        "may_lack_self": may_lack_self,
        "calls": sorted(calls),
    }


def methods_of(owner: ast.ClassDef) -> list[Json]:
    """A later definition replaces an earlier one. A name may also be bound to a function from elsewhere."""
    methods: dict[str, Json] = {}
    for member in owner.body:
        match member:
            case ast.FunctionDef(name=name):
                methods[name] = method_of(member, owner)
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if may_be_function(value):
                known = methods.get(value.id) if isinstance(value, ast.Name) else None
                methods[name] = {**(known or {"takes_more": True}), "name": name, "line": member.lineno}
    return list(methods.values())


def may_be_function(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        wrapper = ast.unparse(value.func).split("(")[0].split(".")[-1]
        return wrapper in ("staticmethod", "classmethod", "partial", "partialmethod", "cache", "lru_cache")
    return isinstance(value, (ast.Lambda, ast.Name, ast.Attribute))


def item_of(definition: ast.ClassDef | ast.FunctionDef) -> Json:
    attributes = [node for node in ast.walk(definition) if isinstance(node, ast.Attribute)]
    names = {node.id for node in ast.walk(definition) if isinstance(node, ast.Name)}
    item: Json = {
        "first_line": min(node.lineno for node in [definition, *definition.decorator_list]),
        "last_line": definition.end_lineno,
        "uses": sorted(names | {node.attr for node in attributes}),
    }
    if isinstance(definition, ast.FunctionDef):
        return {**item, "methods": [method_of(definition, None)]}
    fields = {node.attr for node in attributes if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"}
    fields |= {ast.unparse(member.target) for member in definition.body if isinstance(member, ast.AnnAssign)}
    bases = [ast.unparse(base) for base in definition.bases if ast.unparse(base) != "object"]
    return {
        **item,
        "name": definition.name,
        "bases": bases,
        "methods": methods_of(definition),
        "fields": sorted(fields),
    }


def answer(request: Json) -> Json:
    """The request has the file's `name` and `text`."""
    error = ""
    try:
        tree = syntax.parse(request["text"])
    except SyntaxError as fault:
        error = syntax.shown(fault, request["name"], request["text"])
        tree = syntax.salvage(request["text"])
    return {
        "classes": [item_of(node) for node in tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))],
        "characters": characters_in(tree),
        "arithmetic": arithmetic_of(tree),
        "error": error,
    }
