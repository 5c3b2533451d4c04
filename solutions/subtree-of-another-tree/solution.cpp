// Idea: compare the second tree with the subtree at each node in turn.
// Cost: O(n * m) time; O(height) stack.
// Subtle: a comparison that has begun may not skip nodes, so it is a function of its own.

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root) return false;
        return same(root, subRoot) || isSubtree(root->left, subRoot) || isSubtree(root->right, subRoot);
    }

private:
    static bool same(const TreeNode* a, const TreeNode* b) {
        if (!a || !b) return !a && !b;
        return a->val == b->val && same(a->left, b->left) && same(a->right, b->right);
    }
};
