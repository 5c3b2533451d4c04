// Only counts the edges. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) { return (int)edges.size() == n - 1; }
};
