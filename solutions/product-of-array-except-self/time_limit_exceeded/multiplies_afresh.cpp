// Multiplies all the other elements for each position.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> answer;
        for (size_t i = 0; i < nums.size(); i++) {
            unsigned product = 1;
            for (size_t j = 0; j < nums.size(); j++) {
                if (j != i) product *= nums[j];
            }
            answer.push_back(product);
        }
        return answer;
    }
};
