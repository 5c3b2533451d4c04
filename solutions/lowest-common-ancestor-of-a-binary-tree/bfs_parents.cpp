// Idea: record each node's parent, mark the way up from p, and climb from q to the first marked node.
// Cost: O(n) expected time; O(n) memory.
#include <queue>
#include <unordered_map>
#include <unordered_set>
using namespace std;

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        unordered_map<TreeNode*, TreeNode*> parent_of{{root, nullptr}};
        queue<TreeNode*> waiting;
        for (waiting.push(root); !waiting.empty(); waiting.pop()) {
            TreeNode* node = waiting.front();
            for (TreeNode* child : {node->left, node->right}) {
                if (!child) continue;
                parent_of[child] = node;
                waiting.push(child);
            }
        }
        unordered_set<TreeNode*> above_p;
        for (; p; p = parent_of[p]) above_p.insert(p);
        while (!above_p.contains(q)) q = parent_of[q];
        return q;
    }
};
