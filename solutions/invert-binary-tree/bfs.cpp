// Idea: each node needs its children exchanged once, in any order, so a queue will do.
// Cost: O(n) time; O(width) memory.
#include <queue>
#include <utility>
using namespace std;

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        queue<TreeNode*> waiting;
        waiting.push(root);
        while (!waiting.empty()) {
            TreeNode* node = waiting.front();
            waiting.pop();
            if (!node) continue;
            swap(node->left, node->right);
            waiting.push(node->left);
            waiting.push(node->right);
        }
        return root;
    }
};
