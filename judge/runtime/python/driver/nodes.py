"""Making the nodes of a case and listing those of an answer, as in gridjudge/node_table.h."""

from __future__ import annotations

from array import array

from .faults import misfit, out_of_range
from .writing import pack_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .kinds import Form, Writer

LIST, TREE = 0, 1
TRACKED, WATCHED = 1, 2


def node_maker(form: Form, own: Any, usual: Any) -> Callable[[], Any]:
    """Uses the solution's own class, unless that is something else by the same name."""
    fields = form[1]
    blanks = [0 if holds in ("number", "flag") else None for _, holds in fields]
    for count in range(len(fields) + 1 if isinstance(own, type) and own is not usual else 0):
        try:
            sample = own(*blanks[:count])
            hash(sample)
            for name, _ in fields:
                setattr(sample, name, getattr(sample, name))
        except Exception:
            continue
        arguments = blanks[:count]
        return lambda: own(*arguments)
    return usual  # type: ignore[no-any-return]


def node_number(value: Any, subject: str) -> int:
    """LeetCode prints a node's value, so there the text of a number passes for it."""
    if isinstance(value, str) and len(value) < 12 and value.isascii() and value.removeprefix("-").isdigit():
        value = int(value) if str(int(value)) == value else value
    if not isinstance(value, int):
        raise misfit(subject, value, "an integer")
    if not -(2**31) <= value < 2**31:
        raise out_of_range(subject, value, "a 32-bit integer")
    return value


class Nodes:
    """The nodes of the current case."""

    def __init__(self, forms: dict[int, Form], own: dict[str, Any], usual: dict[str, Any], marked: bool) -> None:
        """`own` and `usual` hold classes by name. Unless `marked`, no node is ever tracked or watched."""
        self.forms = forms
        self.makers = {kind: node_maker(form, own.get(form[0]), usual[form[0]]) for kind, form in forms.items()}
        self.only_kind = next(iter(forms)) if len(forms) == 1 else None
        self.marked = marked
        self.given: list[Any] = []  # ends with None, which is what the link -1 means
        self.origins: dict[int, int] = {}  # by id, the number of each tracked node
        self.watched: list[tuple[Any, int]] = []

    def make(self, words: list[int]) -> None:
        """Lists and trees are most of all problems, and have quicker ways."""
        if self.only_kind == LIST:
            new = self.makers[LIST]
            self.given = nodes = [new() for _ in range(0, len(words), 5)] + [None]
            for node, value, after in zip(nodes, words[3::5], words[4::5]):
                node.val = value
                node.next = nodes[after]
        elif self.only_kind == TREE:
            new = self.makers[TREE]
            self.given = nodes = [new() for _ in range(0, len(words), 6)] + [None]
            for node, value, left, right in zip(nodes, words[3::6], words[4::6], words[5::6]):
                node.val = value
                node.left = nodes[left]
                node.right = nodes[right]
        else:
            self.make_any(words)
        if self.marked:
            self.note_marks(words)

    def make_any(self, words: list[int]) -> None:
        starts = []
        at = 0
        while at < len(words):
            starts.append(at)
            at += 3 + words[at + 2]
        self.given = nodes = [self.makers[words[start]]() for start in starts] + [None]
        for node, start in zip(nodes, starts):
            for at, (name, holds) in enumerate(self.forms[words[start]][1], start + 3):
                if holds == "link":
                    setattr(node, name, nodes[words[at]])
                elif holds in ("number", "flag"):
                    setattr(node, name, words[at] if holds == "number" else words[at] != 0)
                else:
                    rest = words[at : start + 3 + words[start + 2]]
                    setattr(node, name, rest if holds == "numbers" else [nodes[link] for link in rest])

    def note_marks(self, words: list[int]) -> None:
        self.origins, self.watched = {}, []
        at = 0
        for number, node in enumerate(self.given[:-1]):
            if words[at + 1] & TRACKED:
                self.origins[id(node)] = number
            if words[at + 1] & WATCHED:
                self.watched.append((node, words[at]))
            at += 3 + words[at + 2]

    def list_any(self, roots: list[tuple[Any, int]], subject: str) -> list[int]:
        """Numbers nodes as it meets them, so a cycle ends the listing like any other link to a known node."""
        met = list(roots)
        numbers = {id(node): number for number, (node, _) in enumerate(met)}
        numbers[id(None)] = -1
        words: list[int] = []
        for node, kind in met:
            class_name, fields = self.forms[kind]
            words += (kind, self.origins.get(id(node), -1), 0)
            start = len(words)
            for name, holds in fields:
                try:
                    value = getattr(node, name)
                    values = (value,) if holds in ("number", "flag", "link") else [*(value or ())]
                except (AttributeError, TypeError):
                    where = subject if node is met[0][0] else f"{subject} nodes that lead to"
                    raise misfit(where, node, f"a {class_name} with a proper `{name}`") from None
                for value in values:
                    if holds == "flag":
                        words.append(1 if value else 0)
                    elif holds in ("number", "numbers"):
                        words.append(node_number(value, f"{subject} a node whose `{name}` is"))
                    else:
                        if id(value) not in numbers:
                            numbers[id(value)] = len(met)
                            met.append((value, kind))
                        words.append(numbers[id(value)])
            words[start - 1] = len(words) - start
        return words

    def list_list(self, head: Any) -> list[Any]:
        numbers = {id(None): -1, id(head): 0}
        origin = self.origins.get
        words: list[Any] = []
        met = [head]
        for node in met:
            after = node.next
            link = numbers.setdefault(id(after), len(met))
            if link == len(met):
                met.append(after)
            words += (LIST, origin(id(node), -1), 2, node.val, link)
        return words

    def list_tree(self, root: Any) -> list[Any]:
        numbers = {id(None): -1, id(root): 0}
        origin = self.origins.get
        words: list[Any] = []
        met = [root]
        for node in met:
            left = numbers.setdefault(id(node.left), len(met))
            if left == len(met):
                met.append(node.left)
            right = numbers.setdefault(id(node.right), len(met))
            if right == len(met):
                met.append(node.right)
            words += (TREE, origin(id(node), -1), 3, node.val, left, right)
        return words

    def table(self, roots: list[tuple[Any, int]], subject: str) -> bytes:
        words = array("i", self.list_any(roots, subject))
        return pack_count(len(words)) + words

    def writer(self, kind: int, subject: str) -> Writer:
        quick = {LIST: self.list_list, TREE: self.list_tree}.get(kind)

        def write(root: Any) -> bytes:
            if root is None:
                return pack_count(0)
            if quick is not None:
                try:
                    words = array("i", quick(root))
                    return pack_count(len(words)) + words
                except (AttributeError, TypeError, OverflowError):
                    pass  # the general way says what is wrong
            return self.table([(root, kind)], subject)

        return write

    def watched_table(self) -> bytes:
        return self.table(self.watched, "left") if self.watched else b"\0\0\0\0"
