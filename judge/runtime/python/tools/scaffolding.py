"""Telling a solution from what its author keeps around it to run it at home."""

import ast
import dis
import sys
from dataclasses import dataclass
from importlib.machinery import PathFinder
from types import CodeType

# Top-level code that uses one of these talks to a person or runs tests.
INTERACTIVE = {"input", "stdin", "open", "unittest", "doctest", "pytest"}


@dataclass
class Statement:
    node: ast.stmt
    reads: set[str]  # global names, also in the functions that it defines
    binds: set[str]

    @property
    def lines(self) -> range:
        first = min(one.lineno for one in [self.node, *getattr(self.node, "decorator_list", [])])
        return range(first, (self.node.end_lineno or first) + 1)


def statement_of(node: ast.stmt) -> Statement:
    statement = Statement(node, set(), set())
    whole = compile(ast.Module([node], []), "<solution>", "exec", dont_inherit=True)
    pending = [whole]
    while pending:
        code = pending.pop()
        pending += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        for instruction in dis.get_instructions(code):
            if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
                statement.reads.add(instruction.argval)
            elif code is whole and instruction.opname in ("STORE_NAME", "STORE_GLOBAL"):
                statement.binds.add(instruction.argval)
    return statement


def is_main_block(node: ast.stmt) -> bool:
    tests = ("__name__ == '__main__'", "'__main__' == __name__")
    return isinstance(node, ast.If) and not node.orelse and ast.unparse(node.test) in tests


def imported_modules(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name.split(".")[0] for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return ["." if node.level else (node.module or "").split(".")[0]]
    return []


def is_installed(module: str, packages: list[str]) -> bool:
    return module in sys.stdlib_module_names or (module != "." and PathFinder.find_spec(module, packages) is not None)


def tries_out(node: ast.stmt, entry: str) -> bool:
    """Whether it runs a solution, rather than giving the class an attribute or having it prepare itself."""
    owners = {id(part.value) for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    is_preparation = not any(isinstance(part, ast.Assert) for part in ast.walk(node))
    for part in ast.walk(node):
        if isinstance(part, ast.Call) and isinstance(part.func, ast.Name):
            is_preparation &= part.func.id != "print"
            owners.update(map(id, part.args[:1] if part.func.id == "setattr" else []))
    return any(
        isinstance(part, ast.Name)
        and isinstance(part.ctx, ast.Load)
        and (part.id.rstrip("_0123456789") == entry or part.id == entry or "Solution" in part.id)
        and not (is_preparation and id(part) in owners and part.id == entry)
        for part in ast.walk(node)
    )


def needed_names(statements: list[Statement], entry: str) -> set[str]:
    needed = {entry}
    while more := {name for one in statements if one.binds & needed for name in one.reads} - needed:
        needed |= more
    return needed


def split(text: str, entry: str, reserved: set[str], supplied: set[str], packages: list[str]) -> tuple[str, set[str]]:
    """The text with blank lines for its scaffolding, and the global names that the rest reads.

    `entry` is the solution's class or function. The file's own definitions of `reserved` names go, and so do its
    imports from local files, unless it needs more from them than the `supplied` names.
    """
    statements = [statement_of(node) for node in ast.parse(text).body]
    needed = needed_names([one for one in statements if not is_main_block(one.node)], entry)
    gone: set[str] = set()
    dropped: list[Statement] = []
    kept: list[Statement] = []
    for one in statements:
        is_import = isinstance(one.node, (ast.Import, ast.ImportFrom))
        is_definition = isinstance(one.node, (ast.FunctionDef, ast.ClassDef))
        if is_main_block(one.node) or (one.binds and one.binds <= reserved):
            goes = True
        elif is_import:
            is_local = not all(is_installed(module, packages) for module in imported_modules(one.node))
            goes = is_local and not (one.binds & needed) - supplied
        elif one.binds & needed:
            goes = False
        else:
            talks = one.reads & INTERACTIVE and (not is_definition or "input" in one.reads)
            goes = bool(one.reads & gone or talks) or tries_out(one.node, entry)
        (dropped if goes else kept).append(one)
        gone = (gone | one.binds if goes else gone - one.binds) - supplied - reserved - needed

    blank = {line for one in dropped for line in one.lines} - {line for one in kept for line in one.lines}
    lines = ["" if number in blank else line for number, line in enumerate(text.split("\n"), 1)]
    return "\n".join(lines), {name for one in kept for name in one.reads}
