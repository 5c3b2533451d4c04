// Idea: list the left subtree, then the node, then the right subtree.
// Cost: O(n) time; O(height) stack.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> values;
        visit(root, values);
        return values;
    }

private:
    static void visit(const TreeNode* node, vector<int>& values) {
        if (!node) return;
        visit(node->left, values);
        values.push_back(node->val);
        visit(node->right, values);
    }
};
