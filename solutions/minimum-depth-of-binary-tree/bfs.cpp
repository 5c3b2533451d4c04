// Idea: search breadth first, and stop at the first leaf.
// Cost: O(n) time; O(width) memory.
#include <queue>
#include <utility>
using namespace std;

class Solution {
public:
    int minDepth(TreeNode* root) {
        queue<pair<TreeNode*, int>> waiting;
        if (root) waiting.emplace(root, 1);
        while (!waiting.empty()) {
            const auto [node, depth] = waiting.front();
            waiting.pop();
            if (!node->left && !node->right) return depth;
            if (node->left) waiting.emplace(node->left, depth + 1);
            if (node->right) waiting.emplace(node->right, depth + 1);
        }
        return 0;
    }
};
