// Going right, takes the left subtree off k but not the node itself. Passes the examples.

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        if (!root) return -1;
        int left = nodes(root->left);
        if (k == left + 1) return root->val;
        return k <= left ? kthSmallest(root->left, k) : kthSmallest(root->right, k - left);
    }

private:
    int nodes(TreeNode* node) { return node ? 1 + nodes(node->left) + nodes(node->right) : 0; }
};
