// Idea: make the array a max-heap, and keep moving its top to the end of the part that is still a heap.
// Cost: O(n log n) time; O(1) memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        const int n = ssize(nums);
        for (int at = n / 2 - 1; at >= 0; --at) sink(nums, at, n);
        for (int end = n - 1; end > 0; --end) {
            swap(nums[0], nums[end]);
            sink(nums, 0, end);
        }
        return nums;
    }

private:
    static void sink(vector<int>& heap, int at, int end) {
        for (int child = 2 * at + 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && heap[child + 1] > heap[child]) ++child;
            if (heap[at] >= heap[child]) return;
            swap(heap[at], heap[child]);
            at = child;
        }
    }
};
