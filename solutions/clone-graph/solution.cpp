// Idea: search breadth-first, making a copy of each node when it is first seen, and of each edge when its
// node leaves the queue.
// Cost: O(V + E) expected time; O(V) memory beside the copy.
// Subtle: an edge is copied even if its far end has been seen.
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
                copy_of[original]->neighbors.push_back(copy_of[neighbor]);
            }
        }
        return copy_of[node];
    }
};
