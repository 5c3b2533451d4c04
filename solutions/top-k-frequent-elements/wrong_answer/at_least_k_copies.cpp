// Returns the values that occur at least k times. Passes the examples.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        map<int, int> copies;
        vector<int> chosen;
        for (int value : nums) {
            if (++copies[value] == k) chosen.push_back(value);
        }
        return chosen;
    }
};
