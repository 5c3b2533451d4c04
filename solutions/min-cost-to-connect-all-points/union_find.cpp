// Idea: Kruskal's algorithm: go through all links from the cheapest, and keep each that joins two sets.
// Cost: O(n^2 log n) time; O(n^2) memory.
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        const int n = points.size();
        struct Link {
            int cost, first, second;
        };
        vector<Link> links;
        links.reserve(n * (n - 1) / 2);
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j) {
                const int distance = abs(points[i][0] - points[j][0]) + abs(points[i][1] - points[j][1]);
                links.push_back({distance, i, j});
            }
        }
        ranges::sort(links, {}, &Link::cost);
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        int total = 0;
        for (const Link& link : links) {
            if (unite(link.first, link.second)) total += link.cost;
        }
        return total;
    }

private:
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }

    // False if the two were in one set already.
    bool unite(int first, int second) {
        const int a = find(first), b = find(second);
        parent[a] = b;
        return a != b;
    }
};
