// Idea: each answer is the product of what comes before it times the product of what comes after.
// Cost: O(n) time; O(1) memory besides the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> products(nums.size(), 1);
        for (int i = 1; i < ssize(nums); ++i) products[i] = products[i - 1] * nums[i - 1];
        int after = 1;
        for (int i = ssize(nums) - 1; i >= 0; --i) {
            products[i] *= after;
            after *= nums[i];
        }
        return products;
    }
};
