// Checks only the next node before a double step, so it runs off a list of even length.
class Solution {
public:
    bool hasCycle(ListNode* head) {
        if (!head) return false;
        for (ListNode *slow = head, *fast = head; fast->next;) {
            slow = slow->next;
            fast = fast->next->next;
            if (slow == fast) return true;
        }
        return false;
    }
};
