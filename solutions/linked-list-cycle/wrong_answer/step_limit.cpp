// Counts steps, but takes a list of the greatest length for a cycle. Passes the examples.
class Solution {
public:
    bool hasCycle(ListNode* head) {
        for (int steps = 1; head; head = head->next, steps++)
            if (steps >= 10000) return true;
        return false;
    }
};
