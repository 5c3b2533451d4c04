// Idea: compute heights from the leaves up, and let a special height say that a subtree is unbalanced.
// Cost: O(n) time; O(height) stack.
#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) { return height(root) != unbalanced; }

private:
    static constexpr int unbalanced = -1;

    static int height(const TreeNode* node) {
        if (!node) return 0;
        const int left = height(node->left);
        const int right = height(node->right);
        if (left == unbalanced || right == unbalanced || abs(left - right) > 1) return unbalanced;
        return 1 + max(left, right);
    }
};
