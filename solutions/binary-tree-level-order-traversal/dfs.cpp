// Idea: a preorder walk meets the nodes of each depth from left to right, so each joins its depth's list.
// Cost: O(n) time; O(height) stack.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        visit(root, 0, levels);
        return levels;
    }

private:
    static void visit(const TreeNode* node, int depth, vector<vector<int>>& levels) {
        if (!node) return;
        if (depth == ssize(levels)) levels.emplace_back();
        levels[depth].push_back(node->val);
        visit(node->left, depth + 1, levels);
        visit(node->right, depth + 1, levels);
    }
};
