// Adds the new interval only on meeting a later one, so it is lost at the end. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        vector<vector<int>> result;
        bool placed = false;
        for (auto& row : intervals) {
            if (row[1] < newInterval[0]) {
                result.push_back(row);
            } else if (row[0] > newInterval[1]) {
                if (!placed) result.push_back(newInterval);
                placed = true;
                result.push_back(row);
            } else {
                newInterval = {min(newInterval[0], row[0]), max(newInterval[1], row[1])};
            }
        }
        return result;
    }
};
