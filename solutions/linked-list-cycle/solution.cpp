// Idea: one pointer takes two steps for each step of another; in a cycle it catches up from behind.
// Cost: O(n) time; O(1) memory.
class Solution {
public:
    bool hasCycle(ListNode* head) {
        const ListNode* slow = head;
        const ListNode* fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
            if (slow == fast) return true;
        }
        return false;
    }
};
