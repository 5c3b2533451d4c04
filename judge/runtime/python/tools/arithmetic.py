"""A file's literals and the arithmetic on them, in the steps of language/arithmetic.h."""

import ast
from collections.abc import Iterator

OPERATIONS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "/",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
}
Steps = Iterator[str]


def literal(value: object) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.isascii() and value.isprintable() else "?"
    if isinstance(value, (int, float)) and not isinstance(value, bool) and value <= 2**64 and value == int(value):
        return f"#{int(value)}"
    return "?"


def name_of(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name):
            return name
        case ast.Subscript(value=whole):
            return name_of(whole)
    return ""


def parts(node: ast.AST, drop: str = ";") -> Steps:
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.expr):
            yield from operand(part)
            yield drop
        else:
            yield from statement(part)


def operand(node: ast.expr) -> Steps:
    match node:
        case ast.Constant(value=value):
            yield literal(value)
        case ast.BinOp(left=left, op=operation, right=right):
            yield from (*operand(left), *operand(right), OPERATIONS.get(type(operation), "*"))
        case ast.UnaryOp(op=ast.USub() | ast.Invert() as operation, operand=inner):
            yield from (*operand(inner), "neg" if isinstance(operation, ast.USub) else "~")
        case ast.Call(func=ast.Name(id="int"), args=[inner]):
            yield from operand(inner)
        case ast.Call(func=ast.Name(id="float"), args=[ast.Constant(value=str())]):
            yield "?"
        case ast.Call(func=function, args=[base, exponent, *moduli]) if name_of(function) == "pow":
            yield from (*operand(base), *operand(exponent), "**")
            for modulus in moduli:
                yield from (*operand(modulus), "%")
        case _:
            yield from parts(node, "," if isinstance(node, (ast.Call, ast.List, ast.Tuple, ast.Set)) else ";")
            yield f"${name_of(node)}" if name_of(node) else "?"


def assignment(target: ast.AST, value: ast.expr) -> Steps:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple) and len(target.elts) == len(value.elts):
        for pair in zip(target.elts, value.elts, strict=True):
            yield from assignment(*pair)
    else:
        yield from (*parts(target), *operand(value), f"={name_of(target)}", ";")


def statement(node: ast.AST) -> Steps:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.arg() | ast.AnnAssign(value=None):
            pass
        case ast.Assign(targets=targets, value=value):
            for target in targets:
                yield from assignment(target, value)
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            yield from assignment(target, value)
        case ast.AugAssign(target=target, op=operation, value=value):
            yield from assignment(target, ast.BinOp(target, operation, value))
        case ast.arguments(args=parameters, defaults=defaults):
            for pair in zip(reversed(parameters), reversed(defaults), strict=False):
                yield from assignment(*pair)
        case ast.keyword(arg=str(name), value=value):
            yield from assignment(ast.Name(name), value)
        case ast.FunctionDef(args=parameters, body=body):
            for part in (parameters, *body):
                yield from statement(part)
        case _:
            yield from parts(node)


def arithmetic_of(tree: ast.AST) -> list[str]:
    try:
        return list(statement(tree))
    except RecursionError:
        return []
