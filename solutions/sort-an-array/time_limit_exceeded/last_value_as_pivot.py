# Quicksort with the last value as the pivot, which is quadratic on ordered or equal values.
class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        ranges = [(0, len(nums) - 1)]
        while ranges:
            low, high = ranges.pop()
            if low >= high:
                continue
            split = low
            for at in range(low, high):
                if nums[at] <= nums[high]:
                    nums[at], nums[split] = nums[split], nums[at]
                    split += 1
            nums[split], nums[high] = nums[high], nums[split]
            ranges += [(low, split - 1), (split + 1, high)]
        return nums
