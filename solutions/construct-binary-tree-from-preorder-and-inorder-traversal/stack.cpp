// Idea: each preorder value is the left child of the one before, unless the inorder says that side is done.
// Cost: O(n) time; O(height) memory.
// Subtle: then it is the right child of the last stacked node that the inorder has reached.
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        auto* root = new TreeNode(preorder[0]);
        stack<TreeNode*> open;
        open.push(root);
        int reached = 0;
        for (int i = 1; i < ssize(preorder); ++i) {
            TreeNode** link = &open.top()->left;
            while (!open.empty() && open.top()->val == inorder[reached]) {
                link = &open.top()->right;
                open.pop();
                ++reached;
            }
            *link = new TreeNode(preorder[i]);
            open.push(*link);
        }
        return root;
    }
};
