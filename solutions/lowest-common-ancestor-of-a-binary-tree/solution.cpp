// Idea: each subtree reports p or q if it holds one; the node that hears from both sides is the answer.
// Cost: O(n) time; O(height) stack.
// Subtle: the search may stop at p or q: if the other is below it, it is the answer and nothing else reports.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        if (!root || root == p || root == q) return root;
        TreeNode* left = lowestCommonAncestor(root->left, p, q);
        TreeNode* right = lowestCommonAncestor(root->right, p, q);
        if (left && right) return root;
        return left ? left : right;
    }
};
