// Assumes that p has the smaller value.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        while (root && (root->val < p->val || root->val > q->val))
            root = root->val < p->val ? root->right : root->left;
        return root;
    }
};
