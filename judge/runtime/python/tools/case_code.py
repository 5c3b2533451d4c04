"""The module that reads a case, calls a solution and packs its answer. It is generated, to be quick.

It runs with the solution's globals in `solution`, and with what was defined for the solution in `supplied`.
"""

from ..driver.kinds import Type
from . import calls, formulas
from .plan import Plan
from .prepared import Prepared

OPENING = """\
globals().update({name: value for name, value in supplied.items() if not name.startswith("__")})
from struct import Struct
from time import monotonic_ns as clock
from .reading import count_at, numbers_reader, reader
from .writing import drained, elements_of, leading, pack_count, writer

def other_reader(wanted):
    return read_nested if wanted[0] == "nested" else read_link

def other_writer(wanted, subject):
    return nested_writer(subject) if wanted[0] == "nested" else nodes.writer(wanted[1], subject)
"""
NODES = """\
from .nodes import Nodes
nodes = Nodes({forms!r}, solution, supplied, {marked!r})
read_table = numbers_reader("i")
link_at = reader(("int",), None)

def read_link(data, at):
    link, end = link_at(data, at)
    return nodes.given[link], end
"""


class CaseCode:
    def __init__(self, prepared: Prepared, marked: bool) -> None:
        self.plan: Plan = prepared.plan
        self.is_class = bool(prepared.class_name)
        self.setup = [OPENING, f"entry = solution[{prepared.entry!r}]"]
        if self.plan.forms:
            self.setup.append(NODES.format(forms=self.plan.forms, marked=marked))
        if self.plan.has_nested:
            self.setup.append("from .nested import nested_writer, read_nested")
        if self.plan.provided:
            self.setup.append("from binascii import crc32")

    def text(self) -> str:
        body = ["table, at = read_table(data, 0)", "nodes.make(table)"] if self.plan.forms else ["at = 0"]
        lines, answer = self.design_lines() if self.plan.style == "design" else self.single_lines()
        watched = " + nodes.watched_table()" if self.plan.forms else ""
        body += [*lines, f"return {answer}{watched}, began, ended"]
        return "\n".join([*self.setup, "def run_case(data):", *("    " + line for line in body)]) + "\n"

    def define(self, value: str) -> str:
        name = f"codec{len(self.setup)}"
        self.setup.append(f"{name} = {value}")
        return name

    def read(self, variable: str, declared: Type, once: bool) -> str:
        return f"{variable}, at = {self.define(f'reader({declared!r}, other_reader, {once})')}(data, at)"

    def writer(self, declared: Type, subject: str) -> str:
        return self.define(f"writer({declared!r}, {subject!r}, other_writer)")

    def single_lines(self) -> tuple[list[str], str]:
        plan = self.plan
        slots = [f"value{slot}" for slot in range(len(plan.slots))]
        lines = [self.read(variable, declared, True) for variable, declared in zip(slots, plan.slots)]
        if plan.provided:
            lines.append(formulas.beginning(plan, slots, "crc32(data)"))
        if plan.style == "round_trip":
            self.setup.append(f"check_halfway = {self.writer(('string',), f'`{plan.called.name}` returned')}")
        before, timed = calls.call_lines(plan, "entry", self.is_class, slots)
        write = self.writer(plan.output, calls.answer_subject(plan))
        answer = f"{write}({calls.answer_expression(plan, slots)})"
        lines += [*before, "began = clock()", *timed]
        if plan.output[0] == "vector":
            # A generator or a map does its work only as it is written.
            return [*lines, f"answer = {answer}", "ended = clock()"], "answer"
        return [*lines, "ended = clock()"], answer

    def read_arguments(self, number: int) -> tuple[list[str], str]:
        declared = [one for _, one in self.plan.methods[number].parameters]
        variables = [f"value{i}" for i in range(len(declared))]
        if declared and all(one == ("int",) for one in declared):
            unpack = self.define(f"Struct('={len(declared)}i').unpack_from")
            lines = [f"{', '.join(variables)}, = {unpack}(data, at)", f"at += {4 * len(declared)}"]
        else:
            lines = [self.read(variable, one, number == 0) for variable, one in zip(variables, declared)]
        if number == 0:
            variables = [calls.passed(self.plan, i, variable) for i, variable in enumerate(variables)]
        return lines, ", ".join(variables)

    def design_lines(self) -> tuple[list[str], str]:
        reads, arguments = self.read_arguments(0)
        lines = ["count, = count_at(data, at)", "answer = [data[at : at + 8]]", "add = answer.append", "at += 8"]
        lines += [*reads, "began = clock()", f"solver = entry({arguments})", "for _ in range(count - 1):"]
        lines += ["    method, = count_at(data, at)", "    at += 4"]
        for number, method in enumerate(self.plan.methods[1:], 1):
            branch, arguments = self.read_arguments(number)
            call = f"solver.{method.name}({arguments})"
            if method.result != ("void",):
                call = f"add({self.writer(method.result, f'`{method.name}` returned')}({call}))"
            branch += [f"add({self.define(f'pack_count({number})')})", call]
            lines += [f"    {'if' if number == 1 else 'elif'} method == {number}:"]
            lines += ["        " + line for line in branch]
        return [*lines, "ended = clock()"], 'b"".join(answer)'
