// Idea: merge sort: sort each half, and then keep taking the smaller of their first values.
// Cost: O(n log n) time; O(n) memory.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        vector<int> merged(nums.size());
        merge_sort(nums, merged, 0, ssize(nums));
        return nums;
    }

private:
    static void merge_sort(vector<int>& nums, vector<int>& merged, int begin, int end) {
        if (end - begin < 2) return;
        const int middle = (begin + end) / 2;
        merge_sort(nums, merged, begin, middle);
        merge_sort(nums, merged, middle, end);
        int left = begin, right = middle;
        for (int out = begin; out < end; ++out) {
            const bool from_left = right == end || (left < middle && nums[left] <= nums[right]);
            merged[out] = from_left ? nums[left++] : nums[right++];
        }
        for (int i = begin; i < end; ++i) nums[i] = merged[i];
    }
};
