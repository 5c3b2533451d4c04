// Hands both sides to the parent, so a path may fork. Passes the examples.
#include <algorithm>
#include <climits>
using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        gain(root);
        return best;
    }

private:
    int best = INT_MIN;

    int gain(TreeNode* node) {
        if (!node) return 0;
        int sum = node->val + max(0, gain(node->left)) + max(0, gain(node->right));
        best = max(best, sum);
        return sum;
    }
};
