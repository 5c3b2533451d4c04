// Idea: search breadth first; a node's neighbour is the next in the queue, unless its level ends there.
// Cost: O(n) time; O(width) memory.
#include <queue>
using namespace std;

class Solution {
public:
    Node* connect(Node* root) {
        queue<Node*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            for (int rest = ssize(waiting); rest > 0; --rest) {
                Node* node = waiting.front();
                waiting.pop();
                if (rest > 1) node->next = waiting.front();
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
        }
        return root;
    }
};
