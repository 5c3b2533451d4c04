// Forgets that the graph may be empty.
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (copy_of.contains(node)) return copy_of[node];
        Node* copy = new Node(node->val);
        copy_of[node] = copy;
        for (Node* neighbor : node->neighbors) copy->neighbors.push_back(cloneGraph(neighbor));
        return copy;
    }

private:
    unordered_map<Node*, Node*> copy_of;
};
