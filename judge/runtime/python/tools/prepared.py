"""A solution with all that it is given, as both the driver and a reproduction run it."""

import ast
from typing import Any

from . import implicit, scaffolding, supplied
from .plan import Plan


class Prepared:
    def __init__(self, request: dict[str, Any]) -> None:
        """The request has the `plan`, the solution's `text` and `class_name`, and the folders of `packages`."""
        self.plan = Plan(request["plan"])
        self.class_name: str = request["class_name"]
        self.entry = self.class_name or self.plan.methods[0].name
        reserved = supplied.reserved_names(self.plan)
        given = reserved | {"gridjudge"} | {form[0] for form in [*supplied.USUAL_FORMS, *self.plan.forms.values()]}
        self.text, used, left_out = scaffolding.split(
            request["text"].rstrip("\0\n") + "\n",
            self.entry,
            {method.name for method in self.plan.methods},
            reserved,
            given | set(implicit.origins()),
            request["packages"],
        )
        self.remarks = scaffolding.remarks(self.text, left_out)
        self.tree = ast.parse(self.text)
        self.definitions = supplied.definitions(self.plan, used)
        own = {node.name for node in self.tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
        self.imports = implicit.imports_for(used, given | (own & set(implicit.SORTED)))

    @property
    def needs_sortedcontainers(self) -> bool:
        explicit = [module for node in self.tree.body for module in scaffolding.imported_modules(node)]
        return any("sortedcontainers" in statement for statement in self.imports + explicit)
