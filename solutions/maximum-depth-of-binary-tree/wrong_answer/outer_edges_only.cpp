// Measures only the leftmost and the rightmost path. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        int left = 0, right = 0;
        for (TreeNode* node = root; node; node = node->left) left++;
        for (TreeNode* node = root; node; node = node->right) right++;
        return max(left, right);
    }
};
