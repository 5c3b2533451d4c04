// Idea: go left as far as possible, stacking the nodes on the way; list the top one and turn to its right.
// Cost: O(n) time; O(height) memory.
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> values;
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        while (node || !waiting.empty()) {
            for (; node; node = node->left) waiting.push(node);
            values.push_back(waiting.top()->val);
            node = waiting.top()->right;
            waiting.pop();
        }
        return values;
    }
};
