// Idea: two subtrees reflect each other if their roots agree, and so do their outer and their inner halves.
// Cost: O(n) time; O(height) stack.

class Solution {
public:
    bool isSymmetric(TreeNode* root) { return reflect(root->left, root->right); }

private:
    static bool reflect(const TreeNode* a, const TreeNode* b) {
        if (!a || !b) return !a && !b;
        return a->val == b->val && reflect(a->left, b->right) && reflect(a->right, b->left);
    }
};
