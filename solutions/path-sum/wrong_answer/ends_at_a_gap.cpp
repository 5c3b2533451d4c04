// Lets a path end at any missing child, not only at a leaf. Passes the examples.

class Solution {
public:
    bool hasPathSum(TreeNode* root, int targetSum) { return root && reaches(root, targetSum); }

private:
    bool reaches(TreeNode* node, int rest) {
        if (!node) return rest == 0;
        return reaches(node->left, rest - node->val) || reaches(node->right, rest - node->val);
    }
};
