// Idea: take each node's value off the target on the way down; a leaf must use up exactly what is left.
// Cost: O(n) time; O(height) stack.
// Subtle: a path ends at a leaf, not at a missing child. Values may be negative, so nothing can be pruned.

class Solution {
public:
    bool hasPathSum(TreeNode* root, int targetSum) {
        if (!root) return false;
        const int rest = targetSum - root->val;
        if (!root->left && !root->right) return rest == 0;
        return hasPathSum(root->left, rest) || hasPathSum(root->right, rest);
    }
};
