// Idea: put each twin right behind its original, so that `next` does the work of a map; then part the lists.
// Cost: O(n) time; O(1) memory beyond the copy.
// Subtle: parting must wait until every `random` is set, and must restore the original.
class Solution {
public:
    Node* copyRandomList(Node* head) {
        if (!head) return nullptr;
        for (Node* node = head; node; node = node->next->next) {
            Node* twin = new Node(node->val);
            twin->next = node->next;
            node->next = twin;
        }
        for (Node* node = head; node; node = node->next->next) {
            if (node->random) node->next->random = node->random->next;
        }
        Node* copy = head->next;
        for (Node* node = head; node; node = node->next) {
            Node* twin = node->next;
            node->next = twin->next;
            if (twin->next) twin->next = twin->next->next;
        }
        return copy;
    }
};
