"""What LeetCode defines for a solution: the classes of node, and what a problem provides."""

from ..driver.kinds import Form
from . import formulas
from .plan import Plan

# Any solution may use these.
USUAL_FORMS: list[Form] = [
    ("ListNode", [("val", "number"), ("next", "link")]),
    ("TreeNode", [("val", "number"), ("left", "link"), ("right", "link")]),
]

# What a reference may call. The driver knows the exception by its name.
DISCARDING = """\
class gridjudge:
    class Discard(BaseException):
        pass

    @staticmethod
    def discard():
        raise gridjudge.Discard
"""


def node_class(form: Form) -> str:
    class_name, fields = form
    parameters, lines = [], []
    for name, holds in fields:
        parameter = "x" if name == "val" and ("random", "link") in fields else name
        parameters.append(f"{parameter}={0 if holds == 'number' else False if holds == 'flag' else None}")
        default = f" if {parameter} is not None else []" if holds in ("numbers", "links") else ""
        lines.append(f"        self.{name} = {parameter}{default}\n")
    return (
        f"class {class_name}:\n    def __init__(self, {', '.join(parameters)}):\n{''.join(lines)}\n"
        f"    def __repr__(self):\n        return f'{class_name}({{self.{fields[0][0]}!r}})'\n"
    )


def definitions(plan: Plan, used: set[str]) -> list[str]:
    """Those that are not in the driver's own modules. `used` are the solution's names."""
    forms = list(plan.forms.values())
    forms += [form for form in USUAL_FORMS if form not in forms and form[0] in used]
    return [node_class(form) for form in forms] + formulas.definitions(plan) + [DISCARDING] * ("gridjudge" in used)


def modules(plan: Plan) -> dict[str, str]:
    """For each class that the driver has, its module."""
    wanted = [("NestedInteger", "nested_integer", plan.has_nested), ("Iterator", "iterator", bool(plan.iterators))]
    return {name: module for name, module, is_wanted in wanted if is_wanted}


def reserved_names(plan: Plan) -> set[str]:
    """A file that is also run at home has stand-ins for these, which must give way to the judge's."""
    return {one.class_name or one.method.name for one in plan.provided} | set(modules(plan))
