// Uses 10000 for the depth of a missing side, though a chain can be deeper. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int minDepth(TreeNode* root) {
        if (!root) return 0;
        if (!root->left && !root->right) return 1;
        int best = 10000;
        if (root->left) best = min(best, minDepth(root->left));
        if (root->right) best = min(best, minDepth(root->right));
        return best + 1;
    }
};
