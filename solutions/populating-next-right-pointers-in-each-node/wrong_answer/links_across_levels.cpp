// Links each node to the next in the queue, even at the end of a level.
#include <queue>
using namespace std;

class Solution {
public:
    Node* connect(Node* root) {
        queue<Node*> q;
        if (root) q.push(root);
        while (!q.empty()) {
            Node* node = q.front();
            q.pop();
            if (!q.empty()) node->next = q.front();
            if (node->left) {
                q.push(node->left);
                q.push(node->right);
            }
        }
        return root;
    }
};
