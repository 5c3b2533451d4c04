"""What a problem makes of the nodes that a solution returns, as in gridjudge/node_answers.h."""

from typing import Any

from ..driver.faults import BadAnswer
from ..driver.nodes import WATCHED, Nodes
from .notations import notation_of

JUNCTION, OWNER_SHIFT = 4, 8


def records_of(words: list[int]) -> list[list[int]]:
    """Each is its form, its mark, a count, and its fields."""
    records = []
    at = 0
    while at < len(words):
        records.append(words[at : at + 3 + words[at + 2]])
        at += len(records[-1])
    return records


class Demands:
    def __init__(self, nodes: Nodes, answer: str, owner: int) -> None:
        """`answer` is structure, copy, value or index; the last two are of a node in the case's value `owner`."""
        self.nodes, self.answer, self.owner = nodes, answer, owner

    def make(self, records: list[list[int]]) -> list[Any]:
        self.records = records
        self.nodes.make([word for record in records for word in record])
        self.before = self.watched_words()
        return self.nodes.given

    def watched_words(self) -> list[int]:
        return self.nodes.list_any(self.nodes.watched, "left")

    def require_unchanged(self) -> None:
        for before, after in zip(records_of(self.before), records_of(self.watched_words())):
            if self.records[before[1]][1] & WATCHED and before != after:
                raise BadAnswer(f"changed the node with the value {before[3]}, which must be left as it was")

    def value_of(self, kind: int, words: list[int]) -> Any:
        returned = records_of(words)
        if self.answer in ("value", "index"):
            return self.place_of(returned[0][1]) if returned else None
        if self.answer == "copy" and any(record[1] != -1 for record in returned):
            raise BadAnswer("the result shares a node with the input; every node of it must be a new one")
        return notation_of(kind, [record[3:] for record in returned])

    def place_of(self, node: int) -> int:
        owned = [number for number, record in enumerate(self.records) if record[1] >> OWNER_SHIFT == self.owner]
        if node not in owned:
            raise BadAnswer("returned a node that is not in the structure that it should be from")
        if self.answer == "index":
            return owned.index(node)
        value = self.records[node][3]
        if any(one[1] & JUNCTION and one[3] == value and one is not self.records[node] for one in self.records):
            raise BadAnswer(f"returned a node with the value {value}, but not the one where the lists join")
        return value
