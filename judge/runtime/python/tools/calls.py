"""The statements that call a solution, where a case is one call or one fixed series of calls."""

from .plan import Plan


def passed(plan: Plan, position: int, value: str) -> str:
    """An argument of the constructor."""
    return f"Iterator({value})" if position in plan.iterators else value


def call_lines(plan: Plan, entry: str, is_class: bool, slots: list[str]) -> tuple[list[str], list[str]]:
    """Those before the clock starts, and those that it times, which leave `result`.

    The case's values are in the variables `slots`. A round trip passes its middle through `check_halfway`.
    """
    arguments = ", ".join(
        f"{plan.called.parameters[position][1][1]}()" if slot is None else passed(plan, position, slots[slot])
        for position, slot in enumerate(plan.arguments)
    )
    names = [method.name for method in plan.methods]
    if plan.style == "drain":
        drain = f"result = drained(solver.{names[1]}, solver.{names[2]}, {names[1]!r})"
        return [], [f"solver = {entry}({arguments})", drain]
    before = [f"solver = {entry}()"] if is_class else []
    if plan.style == "round_trip":
        before.append("other = solver" if plan.shared else f"other = {entry}()")
        check = ["check_halfway(halfway)"] if plan.methods[1].result == ("string",) else []
        return before, [f"halfway = solver.{names[1]}({arguments})", *check, f"result = other.{names[2]}(halfway)"]
    call = f"solver.{names[0]}({arguments})" if is_class else f"{entry}({arguments})"
    if plan.style == "repeat":
        # The method may return one list again and again, changed each time.
        one = f"elements_of({call}, 'returned')" if plan.methods[0].result[0] == "vector" else call
        call = f"[{one} for _ in range({slots[plan.repeats]})]"
    return before, [f"result = {call}"]


def answer_expression(plan: Plan, slots: list[str]) -> str:
    if plan.answer == "goal":
        return "_provider.goal_reached"
    if plan.answer == "prefix":
        return f"leading({slots[plan.answer_slot]}, result)"
    return slots[plan.answer_slot] if plan.answer == "slot" else "result"


def answer_subject(plan: Plan) -> str:
    """How a message about the answer begins."""
    return "left" if plan.answer in ("slot", "prefix") else "returned"
