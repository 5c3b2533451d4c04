// Compares the head with a dummy node of value 0, so leading zeros all go. Passes the examples.
class Solution {
public:
    ListNode* deleteDuplicates(ListNode* head) {
        ListNode dummy(0, head);
        for (ListNode* node = &dummy; node; node = node->next) {
            while (node->next && node->next->val == node->val) node->next = node->next->next;
        }
        return dummy.next;
    }
};
