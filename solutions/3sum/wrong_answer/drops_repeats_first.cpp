// Removes repeated values before the search, and so loses the triples that need them.
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        set<int> values(nums.begin(), nums.end());
        vector<vector<int>> triples;
        for (int a : values) {
            for (int b : values) {
                if (a < b && b < -a - b && values.count(-a - b)) triples.push_back({a, b, -a - b});
            }
        }
        return triples;
    }
};
