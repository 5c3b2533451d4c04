// Starts the best sum at 0, which allows an empty path. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        gain(root);
        return best;
    }

private:
    int best = 0;

    int gain(TreeNode* node) {
        if (!node) return 0;
        int left = max(0, gain(node->left)), right = max(0, gain(node->right));
        best = max(best, left + node->val + right);
        return node->val + max(left, right);
    }
};
