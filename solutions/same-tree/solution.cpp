// Idea: two trees are equal if their roots are, and their left subtrees, and their right subtrees.
// Cost: O(n) time; O(height) stack.

class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        if (!p || !q) return !p && !q;
        return p->val == q->val && isSameTree(p->left, q->left) && isSameTree(p->right, q->right);
    }
};
