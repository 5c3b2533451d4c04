// Idea: count the copies of each value, and decide for one value after another how many to take.
// Cost: O(n), and O(target) time for each different partial sum; O(target) memory beside the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        copies.assign(target + 1, 0);
        for (const int value : candidates) {
            if (value <= target) ++copies[value];
        }
        decide(1, target);
        return found;
    }

private:
    vector<int> copies;
    vector<vector<int>> found;
    vector<int> chosen;

    void decide(int value, int left) {
        if (left == 0) found.push_back(chosen);
        if (value > left) return;
        const size_t before = chosen.size();
        for (int taken = 0; taken <= copies[value] && taken * value <= left; ++taken) {
            decide(value + 1, left - taken * value);
            chosen.push_back(value);
        }
        chosen.resize(before);
    }
};
