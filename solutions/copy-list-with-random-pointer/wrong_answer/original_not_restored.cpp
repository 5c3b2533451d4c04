// Interleaves the copies, and never takes them out of the original again.
class Solution {
public:
    Node* copyRandomList(Node* head) {
        if (!head) return nullptr;
        for (Node* node = head; node; node = node->next->next) {
            Node* twin = new Node(node->val);
            twin->next = node->next;
            node->next = twin;
        }
        for (Node* node = head; node; node = node->next->next)
            if (node->random) node->next->random = node->random->next;
        for (Node* twin = head->next; twin->next; twin = twin->next) twin->next = twin->next->next;
        return head->next;
    }
};
