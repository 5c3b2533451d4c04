"""NestedIntegers to and from their cells, among which marks open and close each list."""

from __future__ import annotations

from array import array

from .faults import BadAnswer, misfit
from .nested_integer import NestedInteger
from .nodes import node_number
from .reading import numbers_reader
from .writing import pack_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .kinds import Writer

OPEN_MARK, CLOSE_MARK = -(2**63) + 1, -(2**63) + 2
read_cells = numbers_reader("q")


def nested_from(value: Any) -> NestedInteger:
    """From an integer, or lists of them."""
    whole = NestedInteger(None if isinstance(value, list) else value)
    for element in value if isinstance(value, list) else ():
        whole.add(nested_from(element))
    return whole


def read_nested(data: bytes, at: int) -> tuple[NestedInteger, int]:
    cells, end = read_cells(data, at)
    unfinished = [NestedInteger()]
    for cell in cells:
        if cell == OPEN_MARK:
            unfinished.append(NestedInteger())
        else:
            element = unfinished.pop() if cell == CLOSE_MARK else NestedInteger(cell)
            unfinished[-1].add(element)
    return unfinished[0].getList()[0], end


def nested_writer(subject: str) -> Writer:
    def write(whole: Any) -> bytes:
        cells = array("q")
        pending = [(whole, False)]
        inside: set[int] = set()
        while pending:
            value, closes = pending.pop()
            if closes:
                cells.append(CLOSE_MARK)
                inside.remove(id(value))
            elif isinstance(value, int) and value is not whole:  # LeetCode's add() takes these too
                cells.append(node_number(value, f"{subject} a NestedInteger that holds"))
            elif not isinstance(value, NestedInteger):
                raise misfit(subject if value is whole else f"{subject} a list that holds", value, "a NestedInteger")
            elif value.isInteger():
                cells.append(node_number(value.getInteger(), f"{subject} a NestedInteger that holds"))
            elif id(value) in inside:
                raise BadAnswer(f"{subject} a NestedInteger that holds itself")
            else:
                cells.append(OPEN_MARK)
                inside.add(id(value))
                pending.append((value, True))
                pending += [(element, False) for element in reversed(value.getList())]
        return pack_count(len(cells)) + cells

    return write
