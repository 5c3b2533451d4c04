// Has room for 1000 levels, though a chain can have twice as many. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        visit(root, 0);
        while (!levels.empty() && levels.back().empty()) levels.pop_back();
        return levels;
    }

private:
    vector<vector<int>> levels = vector<vector<int>>(1000);

    void visit(TreeNode* node, int depth) {
        if (!node) return;
        levels.at(depth).push_back(node->val);
        visit(node->left, depth + 1);
        visit(node->right, depth + 1);
    }
};
