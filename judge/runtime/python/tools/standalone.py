"""A program in one file that shows a failure without the judge."""

import ast
import textwrap
from typing import Any

from ..repro.answers import unpacked
from . import calls, implicit, supplied
from .inlining import inlined
from .literals import case_body, literal
from .prepared import Prepared

# A fault in random results may not show in every run.
RANDOM_TRIES = 20
OPENING = """\
import os
import sys

if os.environ.get("PYTHONHASHSEED") != "0":  # sets of strings must have the order that they had in the judge
    os.execve(sys.executable, sys.orig_argv, {{**os.environ, "PYTHONHASHSEED": "0"}})
sys.setrecursionlimit({depth})
"""


def indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def solution_section(prepared: Prepared, depth: int) -> str:
    lines = prepared.text.split("\n")
    parts = []
    for node in prepared.tree.body:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            parts.append(ast.unparse(node) + "\n")
            lines[node.lineno - 1 : node.end_lineno] = [""] * len(lines[node.lineno - 1 : node.end_lineno])
    parts.append(OPENING.format(depth=depth))
    if "cache" in prepared.text:
        parts.append(inlined("driver/deep_caches") + "use_caches_in_python()\n")
    parts.append("# ======== What LeetCode imports and defines ========\n")
    parts.append(implicit.all_imports(prepared.needs_sortedcontainers))
    parts += [inlined(f"driver/{module}") for module in supplied.modules(prepared.plan).values()]
    parts += prepared.definitions
    parts.append("# ======== The solution ========\n\n" + "\n".join(lines).strip("\n") + "\n")
    return "\n".join(parts)


def judge_section(prepared: Prepared, request: dict[str, Any]) -> str:
    plan = prepared.plan
    modules = ["driver/faults", "driver/writing", "repro/answers", "repro/verdict"]
    modules += ["driver/nodes"] if plan.forms or plan.has_nested else []
    modules += ["repro/notations", "repro/demands"] if plan.forms else []
    modules += ["driver/reading", "driver/nested"] if plan.has_nested else []
    modules += ["driver/provider"] if plan.provided else []
    lines = [inlined(module) for module in modules]
    lines.append("def other_writer(wanted, subject):")
    lines.append("    return nested_writer(subject) if wanted[0] == 'nested' else nodes.writer(wanted[1], subject)\n")
    if plan.provided:
        lines.append("_provider = Provider(lambda message: leave(1, 'wrong answer: ' + message))")
    if plan.forms:
        lines.append(f"nodes = Nodes({plan.forms!r}, globals(), _USUAL_NODES, True)")
        lines.append(f"demands = Demands(nodes, {request['node_answer']!r}, {request['node_owner']})")
    if plan.style == "round_trip":
        lines.append(f"check_halfway = writer(('string',), '`{plan.called.name}` returned', other_writer)")
    if plan.style == "design":
        results = [(method.result, f"`{method.name}` returned") for method in plan.methods]
        lines.append(f"writers = [writer(wanted, subject, other_writer) for wanted, subject in {results!r}]")
        lines.append("write = lambda method, result: pack_count(method) + writers[method](result)")
    else:
        lines.append(f"write = writer({plan.output!r}, {calls.answer_subject(plan)!r}, other_writer)")
    return "\n".join(lines) + "\n"


def run_section(prepared: Prepared, request: dict[str, Any], cases: list[str]) -> str:
    repeats = RANDOM_TRIES if request["decides"] == "laws" else 1
    work = [f"for case in [{', '.join(cases[:-1])}] + [failing_case] * {repeats}:", "    packed = watch.timed(case)"]
    if prepared.plan.forms:
        work += [
            "demands.require_unchanged()",
            f"actual = unpacked({request['node_layout']!r}, packed, demands.value_of)",
        ]
    else:
        work.append(f"actual = unpacked({request['layout']!r}, packed)")
    work.append(f"conclude({request['layout']!r}, {request['tolerance']!r}, expected, actual, {request['decides']!r})")
    limits = ", ".join(f"{name}={value!r}" for name, value in request["limits"].items())
    return (
        "def work():\n" + indented("\n".join(work)) + "\n\n"
        f"print({request['input_text']!a}.encode('ascii', 'backslashreplace').decode())\n"
        f"watch = Watch({limits})\nwatch.run(work)\n"
    )


def answer(request: dict[str, Any]) -> str:
    """The request is that of Prepared, and more: see language/python/repro.cpp."""
    prepared = Prepared(request)
    plan = prepared.plan
    if plan.forms:
        classes = ", ".join(f"{form[0]!r}: {form[0]}" for form in plan.forms.values())
        prepared.definitions.append(f"_USUAL_NODES = {{{classes}}}\n")
    inputs = [bytes.fromhex(one) for one in request["inputs"]]
    cases = [f"earlier_case_{number}" for number in range(1, len(inputs))] + ["failing_case"]
    parts = ["global _provider\n"] if plan.provided else []
    for name, data in zip(cases, inputs):
        parts.append(f"def {name}():\n{indented(case_body(prepared, request['names'], data))}\n")
    expected = [unpacked(request["layout"], bytes.fromhex(one)) for one in request["expected"]]
    parts.append(f"expected = [{', '.join(map(literal, expected))}]\n")
    parts += [
        "# ======== The judge ========\n",
        judge_section(prepared, request),
        run_section(prepared, request, cases),
    ]
    return (
        solution_section(prepared, request["depth"])
        + "\n\n# ======== The failing case ========\n\ndef _reproduce():\n"
        + indented("\n".join(parts))
        + "\n\n_reproduce()\n"
    )
