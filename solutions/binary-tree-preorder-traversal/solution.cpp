// Idea: list the node, then its left subtree, then its right subtree.
// Cost: O(n) time; O(height) stack.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> preorderTraversal(TreeNode* root) {
        vector<int> values;
        visit(root, values);
        return values;
    }

private:
    static void visit(const TreeNode* node, vector<int>& values) {
        if (!node) return;
        values.push_back(node->val);
        visit(node->left, values);
        visit(node->right, values);
    }
};
