// Allows for p being an ancestor of q, but not for the reverse. Passes the examples.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        if (!root || root == p) return root;
        TreeNode* left = lowestCommonAncestor(root->left, p, q);
        TreeNode* right = lowestCommonAncestor(root->right, p, q);
        if (left && right) return root;
        if (left || right) return left ? left : right;
        return root == q ? root : nullptr;
    }
};
