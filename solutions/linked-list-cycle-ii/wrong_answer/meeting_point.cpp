// Returns the node where the two pointers meet.
class Solution {
public:
    ListNode* detectCycle(ListNode* head) {
        for (ListNode *slow = head, *fast = head; fast && fast->next;) {
            slow = slow->next, fast = fast->next->next;
            if (slow == fast) return slow;
        }
        return nullptr;
    }
};
