// Idea: a row above the target anywhere can never be used, and no other row does harm, so merge all those.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const vector<int>& row : triplets) {
            if (row[0] > target[0] || row[1] > target[1] || row[2] > target[2]) continue;
            for (int i = 0; i < 3; ++i) merged[i] = max(merged[i], row[i]);
        }
        return merged == target;
    }
};
