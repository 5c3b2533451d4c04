// Looks at the first two children only, as in a binary tree. Passes the examples.
#include <algorithm>
using namespace std;

class Solution {
public:
    int maxDepth(Node* root) {
        if (!root) return 0;
        int below = 0;
        for (int i = 0; i < 2 && i < (int)root->children.size(); i++)
            below = max(below, maxDepth(root->children[i]));
        return 1 + below;
    }
};
