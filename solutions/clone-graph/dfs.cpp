// Idea: copy a node, and then its neighbours recursively, with a map from each original to its copy.
// Cost: O(V + E) expected time; O(V) memory beside the copy.
// Subtle: record the copy before recursing, since every edge leads straight back.
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) return nullptr;
        if (copy_of.contains(node)) return copy_of[node];
        Node* copy = new Node(node->val);
        copy_of[node] = copy;
        for (Node* neighbor : node->neighbors) copy->neighbors.push_back(cloneGraph(neighbor));
        return copy;
    }

private:
    unordered_map<Node*, Node*> copy_of;
};
