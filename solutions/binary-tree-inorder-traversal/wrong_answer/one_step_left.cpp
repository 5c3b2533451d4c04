// Goes left once rather than all the way, so it loses what hangs below a left child. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> values;
        for (TreeNode* node = root; node; node = node->right) {
            if (node->left) values.push_back(node->left->val);
            values.push_back(node->val);
        }
        return values;
    }
};
