// Idea: put each new value into every gap of every ordering of the values before it.
// Cost: O(n * n!) time and memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> orderings(1);
        for (const int value : nums) {
            vector<vector<int>> longer;
            for (const vector<int>& ordering : orderings) {
                for (int gap = 0; gap <= ssize(ordering); ++gap) {
                    vector<int>& copy = longer.emplace_back(ordering);
                    copy.insert(copy.begin() + gap, value);
                }
            }
            orderings.swap(longer);
        }
        return orderings;
    }
};
