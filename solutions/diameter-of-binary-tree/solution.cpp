// Idea: a path turns at its highest node, where its length is the sum of the two subtrees' heights.
// Cost: O(n) time; O(height) stack.
// Subtle: heights count nodes, which is just the number of edges down from the parent.
#include <algorithm>
using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int longest = 0;
        height(root, longest);
        return longest;
    }

private:
    static int height(const TreeNode* node, int& longest) {
        if (!node) return 0;
        const int left = height(node->left, longest);
        const int right = height(node->right, longest);
        longest = max(longest, left + right);
        return 1 + max(left, right);
    }
};
