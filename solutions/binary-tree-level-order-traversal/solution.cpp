// Idea: search breadth first; the queue holds exactly one level each time that the outer loop begins.
// Cost: O(n) time; O(width) memory beyond the answer.
// Subtle: the level's size is read before its children are added.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            levels.emplace_back(waiting.size());
            for (int& value : levels.back()) {
                const TreeNode* node = waiting.front();
                waiting.pop();
                value = node->val;
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
        }
        return levels;
    }
};
