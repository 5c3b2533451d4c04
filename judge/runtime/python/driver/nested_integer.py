"""The class NestedInteger, for the solutions that take or return one."""

from __future__ import annotations


class NestedInteger:
    def __init__(self, value: int | None = None) -> None:
        self._integer = value
        self._list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> int | None:
        return self._integer

    def getList(self) -> list[NestedInteger]:
        return self._list

    def setInteger(self, value: int) -> None:
        self._integer = value
        self._list = []

    def add(self, elem: NestedInteger) -> None:
        self._integer = None
        self._list.append(elem)

    def __repr__(self) -> str:
        return repr(self._list if self._integer is None else self._integer)
