// Idea: a tree is a search tree exactly when its values rise strictly in inorder.
// Cost: O(n) time; O(height) memory.
// Subtle: no int can stand for "nothing yet", so the previous node is kept rather than its value.
#include <stack>
using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        stack<TreeNode*> waiting;
        const TreeNode* previous = nullptr;
        TreeNode* node = root;
        while (node || !waiting.empty()) {
            for (; node; node = node->left) waiting.push(node);
            if (previous && previous->val >= waiting.top()->val) return false;
            previous = waiting.top();
            waiting.pop();
            node = previous->right;
        }
        return true;
    }
};
