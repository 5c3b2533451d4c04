// Collects the values that are met, not their positions, so a target with equal values fails.
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        set<int> met;
        for (auto& row : triplets) {
            if (row[0] > target[0] || row[1] > target[1] || row[2] > target[2]) continue;
            for (int i = 0; i < 3; i++) {
                if (row[i] == target[i]) met.insert(row[i]);
            }
        }
        return met.size() == 3;
    }
};
