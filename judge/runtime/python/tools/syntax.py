"""Parsing a solution, and what can be made out after a syntax error."""

import ast
import re

DAMAGED = "this is neither UTF-8 nor UTF-16 with a byte-order mark; save the file as UTF-8"


def parse(text: str) -> ast.Module:
    """Raises SyntaxError for whatever keeps the text from running, also where only the compiler sees it."""
    try:
        tree = ast.parse(text.rstrip("\0\n") + "\n", "<solution>")
        compile(tree, "<solution>", "exec", dont_inherit=True)
    except (RecursionError, MemoryError):
        raise SyntaxError("the code is nested too deeply") from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None
    if "\ufffd" in text:
        comments = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in comments
            if is_text and "\ufffd" in (ast.get_source_segment(text, node) or ""):
                raise SyntaxError(DAMAGED, ("", node.lineno, node.col_offset + 1, None))
    return tree


def shown(error: SyntaxError, name: str, text: str) -> str:
    """As a compiler would show it."""
    lines = text.split("\n")
    number = min(error.lineno or 0, len(lines))
    if number < 1:
        return f"{name}: {type(error).__name__}: {error.msg}"
    line = lines[number - 1]
    column = min(max(error.offset or 1, 1), len(line) + 1)
    start = max(0, column - 100)
    margin = re.sub(r"[^\t]", " ", line[start : column - 1])
    hint = "; solutions are judged as Python 3" if error.msg.startswith("Missing parentheses") else ""
    return (
        f"{name}:{number}:{column}: {type(error).__name__}: {error.msg}{hint}\n"
        f"{number:5} | {line[start : start + 200]}\n      | {margin}^"
    )


def head_of(line: str) -> ast.stmt | None:
    """The class or function that the line begins, without a body."""
    start = re.match(r"(class|def)\s+(\w+)", line)
    if start is None:
        return None
    for attempt in (line, line.split("#")[0].rstrip(": ") + ": pass", f"{start[0]}(*more): pass"):
        try:
            return parse(attempt).body[0]
        except SyntaxError:
            continue
    return None


def salvage(text: str) -> ast.Module:
    """The heads of the classes, methods and functions, each of which is parsed alone."""
    top: list[ast.stmt] = []
    member_indent = 0
    for number, line in enumerate(text.split("\n"), 1):
        head = head_of(line.strip())
        if not isinstance(head, (ast.ClassDef, ast.FunctionDef)):
            continue
        head.body = [] if isinstance(head, ast.ClassDef) else [ast.Return(ast.Name("unknown", ast.Load()))]
        head.lineno = head.end_lineno = number
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        if indent == 0 or not top:
            top.append(head)
            member_indent = 0
        elif isinstance(top[-1], ast.ClassDef) and indent <= (member_indent or indent):
            top[-1].body.append(head)
            member_indent = indent
    return ast.Module(top, [])
