// Takes the minimum over both sides even where one is missing.
#include <algorithm>
using namespace std;

class Solution {
public:
    int minDepth(TreeNode* root) { return root ? 1 + min(minDepth(root->left), minDepth(root->right)) : 0; }
};
