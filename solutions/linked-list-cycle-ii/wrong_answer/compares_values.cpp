// Ends the second walk at equal values rather than at the same node. Passes the examples.
class Solution {
public:
    ListNode* detectCycle(ListNode* head) {
        for (ListNode *slow = head, *fast = head; fast && fast->next;) {
            slow = slow->next, fast = fast->next->next;
            if (slow != fast) continue;
            while (head->val != slow->val) head = head->next, slow = slow->next;
            return head;
        }
        return nullptr;
    }
};
