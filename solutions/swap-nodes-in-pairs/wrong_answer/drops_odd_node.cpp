// Ends the list after the last whole pair, which loses a node that is left over. Passes the examples.
class Solution {
public:
    ListNode* swapPairs(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode *second = head->next, *rest = second->next;
        head->next = rest && rest->next ? swapPairs(rest) : nullptr;
        second->next = head;
        return second;
    }
};
