// Idea: replace each level by its children, and count the levels.
// Cost: O(n) time; O(width) memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        vector<TreeNode*> level;
        if (root) level.push_back(root);
        int depth = 0;
        for (; !level.empty(); ++depth) {
            vector<TreeNode*> below;
            for (const TreeNode* node : level) {
                if (node->left) below.push_back(node->left);
                if (node->right) below.push_back(node->right);
            }
            level = std::move(below);
        }
        return depth;
    }
};
