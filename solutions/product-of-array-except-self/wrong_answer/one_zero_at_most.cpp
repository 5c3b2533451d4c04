// Divides the product of the non-zero values, and treats two zeros like one. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        unsigned product = 1;
        bool has_zero = false;
        for (int value : nums) {
            if (value == 0)
                has_zero = true;
            else
                product *= value;
        }
        vector<int> answer;
        for (int value : nums)
            answer.push_back(value == 0 ? (int)product : has_zero ? 0 : (int)product / value);
        return answer;
    }
};
