// Idea: a path turns at its highest node, where it joins the best downward paths of the two children.
// Cost: O(n) time; O(height) stack.
// Subtle: a side with a negative sum is left out, and only one side can go on to the parent.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        gain(root, best);
        return best;
    }

private:
    // The best sum of a path down from `node`, which may be empty.
    static int gain(const TreeNode* node, int& best) {
        if (!node) return 0;
        const int left = gain(node->left, best);
        const int right = gain(node->right, best);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }
};
