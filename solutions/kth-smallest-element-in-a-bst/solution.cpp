// Idea: inorder meets a search tree's values in ascending order, so stop at its k-th node.
// Cost: O(height + k) time; O(height) memory.
#include <stack>
using namespace std;

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        for (int rank = 1;; ++rank) {
            for (; node; node = node->left) waiting.push(node);
            if (rank == k) return waiting.top()->val;
            node = waiting.top()->right;
            waiting.pop();
        }
    }
};
