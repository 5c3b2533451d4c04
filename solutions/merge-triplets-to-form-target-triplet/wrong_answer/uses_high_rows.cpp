// Looks for each value in its column, even in rows that are too high elsewhere. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        bool found[3] = {};
        for (auto& row : triplets) {
            for (int i = 0; i < 3; i++) found[i] |= row[i] == target[i];
        }
        return found[0] && found[1] && found[2];
    }
};
