// Overwrites the depth with each child's, rather than keeping the greatest.

class Solution {
public:
    int maxDepth(Node* root) {
        if (!root) return 0;
        int below = 0;
        for (Node* child : root->children) below = maxDepth(child);
        return 1 + below;
    }
};
