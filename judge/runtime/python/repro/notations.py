"""From a table of nodes to the value that is compared, as in gridjudge/node_notations.h. Node 0 is the root."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ..driver.faults import BadAnswer

Table = list[list[int]]


def has_cycle(table: Table, onward: slice) -> bool:
    entering = Counter(link for fields in table for link in fields[onward])
    freed = [node for node in range(len(table)) if not entering[node]]
    for node in freed:
        for link in table[node][onward]:
            entering[link] -= 1
            if link != -1 and not entering[link]:
                freed.append(link)
    return len(freed) < len(table)


def level_order(table: Table, children: slice) -> list[int]:
    order = [0]
    for node in order:
        order += table[node][children] if node != -1 else []
        if len(order) > 1 << 23:
            raise BadAnswer("the returned value is too large to be an answer")
    return order


def chain_from(table: Table, node: int, field: int) -> list[int]:
    order = []
    while node != -1:
        order.append(node)
        node = table[node][field]
    return order


def trimmed(cells: list[Any]) -> list[Any]:
    while cells and cells[-1] is None:
        cells.pop()
    return cells


def list_notation(table: Table) -> list[Any]:
    return [table[node][0] for node in chain_from(table, 0, 1)]


def tree_notation(table: Table) -> list[Any]:
    return trimmed([None if node == -1 else table[node][0] for node in level_order(table, slice(1, 3))])


def graph_notation(table: Table) -> list[Any]:
    if table[0][0] != 1 or sorted(fields[0] for fields in table) != [*range(1, len(table) + 1)]:
        raise BadAnswer("the values of the returned graph should run from 1, at the returned node, to its size")
    return [[None if link == -1 else table[link][0] for link in fields[1:]] for fields in sorted(table)]


def random_list_notation(table: Table) -> list[Any]:
    places = {node: place for place, node in enumerate(chain_from(table, 0, 1))}
    cells: list[Any] = []
    for node in places:
        value, _, target = table[node]
        cells += [value] if target == -1 else [value, f"->{places.get(target, 'outside')}"]
    return cells


def next_tree_notation(table: Table) -> list[Any]:
    cells: list[Any] = []
    level = [0]
    while level:
        cells += [*(table[node][0] for node in chain_from(table, level[0], 3)), None]
        level = [child for node in level for child in table[node][1:3] if child != -1]
    return cells


def n_ary_notation(table: Table) -> list[Any]:
    cells: list[Any] = [table[0][0], None]
    for node in level_order(table, slice(1, None)):
        if node == -1:
            raise BadAnswer("a child in the returned tree is None")
        cells += [*(table[child][0] for child in table[node][1:]), None]
    return trimmed(cells)


def quad_notation(table: Table) -> list[Any]:
    if any(fields[2:].count(-1) != 4 * fields[1] for fields in table):
        raise BadAnswer("in the returned quad tree a leaf has children, or another node lacks one")
    return [table[node][0] if table[node][1] else None for node in level_order(table, slice(2, 6)) if node != -1]


def multilevel_notation(table: Table) -> list[Any]:
    cells: list[Any] = []
    head = 0
    while head != -1:
        level = chain_from(table, head, 2)
        parents = [place for place, node in enumerate(level) if table[node][3] != -1]
        if [table[node][1] for node in level] != [-1, *level[:-1]] or len(parents) > 1:
            raise BadAnswer("a `prev` or a `child` of the returned list is wrong")
        head = table[level[parents[0]]][3] if parents else -1
        cells += [table[node][0] for node in level]
        cells += [None] * (sum(parents) + 1)
    return trimmed(cells)


def notation_of(kind: int, table: Table) -> list[Any]:
    notations: list[tuple[Callable[[Table], list[Any]], slice]] = [
        (list_notation, slice(1, 2)),
        (tree_notation, slice(1, 3)),
        (graph_notation, slice(0)),
        (random_list_notation, slice(1, 2)),
        (next_tree_notation, slice(1, 4)),
        (n_ary_notation, slice(1, None)),
        (quad_notation, slice(2, 6)),
        (multilevel_notation, slice(2, 4)),
        (lambda employees: employees[0], slice(0)),
    ]
    notation, onward = notations[kind]
    if has_cycle(table, onward):
        raise BadAnswer("the returned nodes have a cycle")
    return notation(table) if table else []
