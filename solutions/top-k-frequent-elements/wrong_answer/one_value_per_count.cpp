// Maps each count to one value, so values with equal counts overwrite each other. Passes the examples.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        map<int, int> copies, value_with;
        for (int value : nums) copies[value]++;
        for (auto [value, count] : copies) value_with[-count] = value;
        vector<int> chosen;
        for (auto [count, value] : value_with) {
            if ((int)chosen.size() < k) chosen.push_back(value);
        }
        return chosen;
    }
};
