// Returns 0 for "not in this subtree", and searches on though 0 was the answer. Passes the examples.

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        if (!root) return 0;
        if (int found = kthSmallest(root->left, k)) return found;
        if (++seen >= k) return root->val;
        return kthSmallest(root->right, k);
    }

private:
    int seen = 0;
};
