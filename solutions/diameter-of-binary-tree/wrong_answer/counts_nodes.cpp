// Counts the nodes on the path rather than its edges.
#include <algorithm>
using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        height(root);
        return longest;
    }

private:
    int longest = 0;

    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left), right = height(node->right);
        longest = max(longest, left + right + 1);
        return 1 + max(left, right);
    }
};
