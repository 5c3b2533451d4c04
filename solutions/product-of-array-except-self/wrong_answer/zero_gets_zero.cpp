// Divides the whole product, and answers 0 at a zero.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int product = 1;
        for (int value : nums) product *= value;
        vector<int> answer;
        for (int value : nums) answer.push_back(value == 0 ? 0 : product / value);
        return answer;
    }
};
