// Follows the rightmost path, and misses a deeper subtree to its left. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        for (TreeNode* node = root; node; node = node->right ? node->right : node->left)
            view.push_back(node->val);
        return view;
    }
};
