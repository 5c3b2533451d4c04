// Idea: go level by level, and take the last node of each.
// Cost: O(n) time; O(width) memory.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            view.push_back(waiting.back()->val);
            for (int rest = ssize(waiting); rest > 0; --rest) {
                const TreeNode* node = waiting.front();
                waiting.pop();
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
        }
        return view;
    }
};
