// Idea: keep the k nearest points so far in a max-heap, and drop the farthest whenever there is one too many.
// Cost: O(n log k) time; O(k) memory.
// Subtle: squared distances have the same order as distances, and are exact.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, int>> nearest;
        for (int i = 0; i < ssize(points); ++i) {
            nearest.emplace(points[i][0] * points[i][0] + points[i][1] * points[i][1], i);
            if (ssize(nearest) > k) nearest.pop();
        }
        vector<vector<int>> answer;
        for (; !nearest.empty(); nearest.pop()) answer.push_back(points[nearest.top().second]);
        return answer;
    }
};
