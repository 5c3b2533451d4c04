// Idea: split the range around a random pivot, and go on only in the part that holds place k.
// Cost: O(n) expected time; O(1) memory.
// Subtle: values equal to the pivot get a part of their own, or many equal values would take quadratic time.
#include <random>
#include <vector>
using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        mt19937 random;
        const auto wanted = nums.begin() + (k - 1);
        auto begin = nums.begin(), end = nums.end();
        while (true) {
            const int pivot = begin[random() % (end - begin)];
            const auto equal = partition(begin, end, [&](int value) { return value > pivot; });
            const auto less = partition(equal, end, [&](int value) { return value == pivot; });
            if (wanted < equal) {
                end = equal;
            } else if (wanted >= less) {
                begin = less;
            } else {
                return pivot;
            }
        }
    }
};
