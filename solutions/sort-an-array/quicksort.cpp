// Idea: split the range into the values below, equal to and above a pivot, and sort the outer two parts.
// Cost: O(n log n) expected time; O(log n) expected stack.
// Subtle: a random pivot copes with ordered input, and the middle part with many equal values.
#include <random>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        quicksort(nums, 0, ssize(nums));
        return nums;
    }

private:
    mt19937 random;

    void quicksort(vector<int>& nums, int begin, int end) {
        if (end - begin < 2) return;
        const int pivot = nums[begin + random() % (end - begin)];
        int equal = begin, above = end;
        for (int at = begin; at < above;) {
            if (nums[at] < pivot) {
                swap(nums[at++], nums[equal++]);
            } else if (nums[at] > pivot) {
                swap(nums[at], nums[--above]);
            } else {
                ++at;
            }
        }
        quicksort(nums, begin, equal);
        quicksort(nums, above, end);
    }
};
