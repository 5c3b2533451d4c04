// Idea: replace each level by its children, and count the levels.
// Cost: O(n) time; O(width) memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int maxDepth(Node* root) {
        vector<Node*> level;
        if (root) level.push_back(root);
        int depth = 0;
        for (; !level.empty(); ++depth) {
            vector<Node*> below;
            for (const Node* node : level)
                below.insert(below.end(), node->children.begin(), node->children.end());
            level = std::move(below);
        }
        return depth;
    }
};
