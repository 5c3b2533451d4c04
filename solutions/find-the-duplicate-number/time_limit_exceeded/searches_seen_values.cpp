// Keeps the values seen so far in a list, and searches all of it for each new one.
#include <algorithm>
#include <list>
#include <vector>
using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        list<int> seen;
        for (int value : nums) {
            if (find(seen.begin(), seen.end(), value) != seen.end()) return value;
            seen.push_back(value);
        }
        return -1;
    }
};
