// Idea: step into a child for as long as its subtree holds both nodes.
// Cost: O(n * height) time, so quadratic on a chain; O(height) stack.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        for (TreeNode* child : {root->left, root->right}) {
            if (held(child, p, q) == 2) return lowestCommonAncestor(child, p, q);
        }
        return root;
    }

private:
    static int held(const TreeNode* node, const TreeNode* p, const TreeNode* q) {
        if (!node) return 0;
        return (node == p || node == q ? 1 : 0) + held(node->left, p, q) + held(node->right, p, q);
    }
};
