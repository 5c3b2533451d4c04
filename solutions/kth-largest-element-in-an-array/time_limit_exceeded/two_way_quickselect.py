# Puts every value that equals the pivot on one side, which is quadratic when many are equal.
import random


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = nums.pop(random.randrange(len(nums)))
            above = [value for value in nums if value > pivot]
            if k == len(above) + 1:
                return pivot
            if k <= len(above):
                nums = above
            else:
                k -= len(above) + 1
                nums = [value for value in nums if value <= pivot]
