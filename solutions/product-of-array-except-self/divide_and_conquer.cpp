// Idea: hand each half of a range the product of everything outside it, until one position is left.
// Cost: O(n log n) time; O(log n) stack besides the answer.
// Subtle: a partial product may overflow. Unsigned ones wrap, and are exact again in an answer, which fits.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> products(nums.size());
        spread(nums, 0, ssize(nums), 1, products);
        return products;
    }

private:
    static unsigned product(const vector<int>& nums, int begin, int end) {
        unsigned result = 1;
        for (int i = begin; i < end; ++i) result *= static_cast<unsigned>(nums[i]);
        return result;
    }

    static void spread(const vector<int>& nums, int begin, int end, unsigned outside, vector<int>& products) {
        if (end - begin == 1) {
            products[begin] = static_cast<int>(outside);
            return;
        }
        const int middle = (begin + end) / 2;
        spread(nums, begin, middle, outside * product(nums, middle, end), products);
        spread(nums, middle, end, outside * product(nums, begin, middle), products);
    }
};
