// Idea: each node not yet seen starts a component, which a breadth-first search then marks.
// Cost: O(V + E) time and memory.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbors(n);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        vector<bool> seen(n);
        int components = 0;
        for (int start = 0; start < n; ++start) {
            if (seen[start]) continue;
            ++components;
            seen[start] = true;
            queue<int> waiting;
            for (waiting.push(start); !waiting.empty(); waiting.pop()) {
                for (const int next : neighbors[waiting.front()]) {
                    if (seen[next]) continue;
                    seen[next] = true;
                    waiting.push(next);
                }
            }
        }
        return components;
    }
};
