// Idea: search breadth first, and keep with each node the greatest value on its path, its own included.
// Cost: O(n) time; O(width) memory.
#include <algorithm>
#include <queue>
#include <utility>
using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) {
        queue<pair<TreeNode*, int>> waiting;
        waiting.emplace(root, root->val);
        int good = 0;
        while (!waiting.empty()) {
            const auto [node, greatest] = waiting.front();
            waiting.pop();
            if (node->val == greatest) ++good;
            for (TreeNode* child : {node->left, node->right}) {
                if (child) waiting.emplace(child, max(greatest, child->val));
            }
        }
        return good;
    }
};
