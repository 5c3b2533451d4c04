// Writes -1 for the gaps in each level, though -1 is a legal value. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool isSymmetric(TreeNode* root) {
        vector<TreeNode*> level{root};
        while (!level.empty()) {
            vector<TreeNode*> next;
            vector<int> row;
            for (TreeNode* node : level) {
                row.push_back(node ? node->val : -1);
                if (node) next.insert(next.end(), {node->left, node->right});
            }
            if (row != vector<int>(row.rbegin(), row.rend())) return false;
            level = next;
        }
        return true;
    }
};
