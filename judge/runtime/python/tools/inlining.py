"""Copies of the judge's own modules, for a file that must stand alone."""

import ast
from pathlib import Path


class WithoutTypes(ast.NodeTransformer):
    """Leaves out annotations, and imports from the modules beside it."""

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.level or node.module in ("__future__", "typing", "collections.abc") else node


def inlined(module: str) -> str:
    """`module` is such as "driver/faults"."""
    tree = ast.parse((Path(__file__).parent.parent / f"{module}.py").read_text(encoding="utf-8"))
    summary = (ast.get_docstring(tree) or "").split("\n")[0]
    tree.body = [node for node in tree.body[1:] if "TYPE_CHECKING" not in ast.unparse(node).split("\n")[0]]
    return f"# {summary}\n{ast.unparse(WithoutTypes().visit(tree))}\n"
