// Idea: keep the subtrees that are still to be listed on a stack.
// Cost: O(n) time; O(height) memory.
// Subtle: the right child is pushed first, so that the left one comes off first.
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> preorderTraversal(TreeNode* root) {
        vector<int> values;
        stack<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            const TreeNode* node = waiting.top();
            waiting.pop();
            values.push_back(node->val);
            if (node->right) waiting.push(node->right);
            if (node->left) waiting.push(node->left);
        }
        return values;
    }
};
