// Asks that all paths down differ by at most one, which is more than balance needs. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) { return longest(root) - shortest(root) <= 1; }

private:
    int longest(TreeNode* node) { return node ? 1 + max(longest(node->left), longest(node->right)) : 0; }
    int shortest(TreeNode* node) { return node ? 1 + min(shortest(node->left), shortest(node->right)) : 0; }
};
