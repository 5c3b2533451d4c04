// Links each copy to the original neighbours.
#include <queue>
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) return nullptr;
        unordered_map<Node*, Node*> copy_of{{node, new Node(node->val)}};
        queue<Node*> waiting;
        for (waiting.push(node); !waiting.empty(); waiting.pop()) {
            Node* original = waiting.front();
            for (Node* neighbor : original->neighbors) {
                if (!copy_of.contains(neighbor)) {
                    copy_of[neighbor] = new Node(neighbor->val);
                    waiting.push(neighbor);
                }
                copy_of[original]->neighbors.push_back(neighbor);
            }
        }
        return copy_of[node];
    }
};
