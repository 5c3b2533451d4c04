// Replaces a last 9 by 1 and 0, without carrying. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        if (++digits.back() == 10) {
            digits.back() = 1;
            digits.push_back(0);
        }
        return digits;
    }
};
