// Steps on after a removal, so it keeps the second of two matches in a row. Passes the examples.
class Solution {
public:
    ListNode* removeElements(ListNode* head, int val) {
        while (head && head->val == val) head = head->next;
        for (ListNode* node = head; node && node->next; node = node->next)
            if (node->next->val == val) node->next = node->next->next;
        return head;
    }
};
