// Idea: search breadth first, and keep with each node the sum of the values above it.
// Cost: O(n) time; O(width) memory.
#include <queue>
#include <utility>
using namespace std;

class Solution {
public:
    bool hasPathSum(TreeNode* root, int targetSum) {
        queue<pair<TreeNode*, int>> waiting;
        if (root) waiting.emplace(root, 0);
        while (!waiting.empty()) {
            const auto [node, above] = waiting.front();
            waiting.pop();
            const int sum = above + node->val;
            if (!node->left && !node->right && sum == targetSum) return true;
            if (node->left) waiting.emplace(node->left, sum);
            if (node->right) waiting.emplace(node->right, sum);
        }
        return false;
    }
};
