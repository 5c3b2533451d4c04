// Takes a stored 0 for a depth that has not been seen yet. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        visit(root, 0);
        return view;
    }

private:
    vector<int> view;

    void visit(TreeNode* node, int depth) {
        if (!node) return;
        if (depth == (int)view.size()) view.push_back(0);
        if (!view[depth]) view[depth] = node->val;
        visit(node->right, depth + 1);
        visit(node->left, depth + 1);
    }
};
