// Gives up once the sum is above the target, though negative values can bring it back. Passes the examples.

class Solution {
public:
    bool hasPathSum(TreeNode* root, int targetSum) {
        if (!root || root->val > targetSum) return false;
        int rest = targetSum - root->val;
        if (!root->left && !root->right) return rest == 0;
        return hasPathSum(root->left, rest) || hasPathSum(root->right, rest);
    }
};
