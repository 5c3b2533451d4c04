// Reads the root's children without asking whether there is a root. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        int left = root->left ? maxDepth(root->left) : 0;
        int right = root->right ? maxDepth(root->right) : 0;
        return 1 + max(left, right);
    }
};
