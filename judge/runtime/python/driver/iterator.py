"""The class Iterator, for the solutions that see a list only through it."""

from __future__ import annotations


class Iterator:
    def __init__(self, nums: list[int]) -> None:
        self.__left = nums[::-1]

    def hasNext(self) -> bool:
        return bool(self.__left)

    def next(self) -> int:
        if not self.__left:
            raise IndexError("Iterator.next() was called after the last element")
        return self.__left.pop()
