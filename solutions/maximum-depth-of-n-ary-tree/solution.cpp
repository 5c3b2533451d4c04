// Idea: a tree is one level deeper than the deepest of its subtrees.
// Cost: O(n) time; O(height) stack.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxDepth(Node* root) {
        if (!root) return 0;
        int below = 0;
        for (Node* child : root->children) below = max(below, maxDepth(child));
        return 1 + below;
    }
};
