// Idea: a graph with n - 1 edges is a tree exactly if a breadth-first search reaches every node.
// Cost: O(V + E) time and memory.
#include <vector>
using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (ssize(edges) != n - 1) return false;
        vector<vector<int>> neighbors(n);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        vector<bool> seen(n);
        seen[0] = true;
        vector<int> reached{0};
        for (int i = 0; i < ssize(reached); ++i) {
            for (const int next : neighbors[reached[i]]) {
                if (seen[next]) continue;
                seen[next] = true;
                reached.push_back(next);
            }
        }
        return ssize(reached) == n;
    }
};
