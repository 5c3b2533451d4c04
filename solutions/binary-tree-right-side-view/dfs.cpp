// Idea: search the right subtree before the left, so the first node met at each depth is the rightmost.
// Cost: O(n) time; O(height) stack.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        visit(root, 0, view);
        return view;
    }

private:
    static void visit(const TreeNode* node, int depth, vector<int>& view) {
        if (!node) return;
        if (depth == ssize(view)) view.push_back(node->val);
        visit(node->right, depth + 1, view);
        visit(node->left, depth + 1, view);
    }
};
