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
    def is_import(self) -> bool:
        return isinstance(self.node, (ast.Import, ast.ImportFrom))

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, (ast.FunctionDef, ast.ClassDef))

    @property
    def reads_stdin(self) -> bool:
        return any(isinstance(part, ast.Attribute) and part.attr == "stdin" for part in ast.walk(self.node))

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


def calls_one_of(node: ast.stmt, names: set[str]) -> bool:
    callees = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return any(getattr(callee, "attr", None) in names or getattr(callee, "id", None) in names for callee in callees)


def needed_names(statements: list[Statement], entry: str) -> set[str]:
    needed = {entry}
    while more := {name for one in statements if one.binds & needed for name in one.reads} - needed:
        needed |= more
    return needed


def split(
    text: str, entry: str, methods: set[str], reserved: set[str], supplied: set[str], packages: list[str]
) -> tuple[str, set[str], set[int]]:
    """The text with blank lines for its scaffolding, the global names that the rest reads, and those lines.

    `entry` is the solution's class or function, and `methods` are those that the problem calls. A statement stays
    unless it cannot work here, or calls those and touches none of the solution's variables. The file's own definitions
    of `reserved` names go, and so do its imports from local files, unless it needs more from them than `supplied`.
    """
    statements = [statement_of(node) for node in ast.parse(text).body]
    outside_main = [one for one in statements if not is_main_block(one.node)]
    needed = needed_names(outside_main, entry)
    own = {name for one in outside_main if not one.is_import and not one.reads_stdin for name in one.binds}
    variables = {name for one in outside_main if not one.is_import and not one.is_definition for name in one.binds}
    # The file's other solutions are not in this text.
    bound = {name for one in outside_main for name in one.binds}
    gone = {name for one in statements for name in one.reads - bound if "Solution" in name or name.startswith(entry)}
    gone -= needed
    present = supplied | reserved | {entry}
    solvers = {entry}
    dropped: list[Statement] = []
    kept: list[Statement] = []
    for one in statements:
        if is_main_block(one.node) or (one.binds and one.binds <= reserved):
            goes = True
        elif one.is_import:
            is_local = not all(is_installed(module, packages) for module in imported_modules(one.node))
            goes = is_local and not (one.binds & needed) - supplied
        elif one.is_definition and one.binds & needed:
            goes = False
        else:
            talks = one.reads_stdin or one.reads & INTERACTIVE - own
            tries_out = one.reads & solvers and calls_one_of(one.node, methods)
            prepares = one.binds & needed or one.reads & needed & variables
            goes = bool(one.reads & gone or talks or (tries_out and not prepares))
            if one.reads & solvers:
                solvers |= one.binds
        (dropped if goes else kept).append(one)
        if goes:
            gone |= one.binds - present
        else:
            present |= one.binds
            gone -= one.binds

    blank = {line for one in dropped for line in one.lines} - {line for one in kept for line in one.lines}
    lines = ["" if number in blank else line for number, line in enumerate(text.split("\n"), 1)]
    return "\n".join(lines), {name for one in kept for name in one.reads}, blank


def remarks(text: str, left_out: set[int]) -> list[str]:
    """Names the lines that `split` left out, of which `text` is the result."""
    lines = text.split("\n")
    spans: list[list[int]] = []
    for number in sorted(left_out):
        between = lines[spans[-1][1] : number - 1] if spans else []
        if spans and all(not line.strip() or line.lstrip().startswith("#") for line in between):
            spans[-1][1] = number
        else:
            spans.append([number, number])
    shown = ", ".join(f"{first}-{last}" if first < last else str(first) for first, last in spans)
    noun = "line" if len(left_out) == 1 else "lines"
    return [f"left out {noun} {shown} as scaffolding for running the file at home"] if spans else []
