// Measures the deeper subtree a second time to return it, which doubles the work at each level.

class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (!root) return 0;
        if (depth(root->left) > depth(root->right)) return 1 + depth(root->left);
        return 1 + depth(root->right);
    }

private:
    // Volatile, so that the compiler cannot merge the repeated calls.
    int depth(TreeNode* volatile node) { return maxDepth(node); }
};
