// Idea: reverse the tail; the old second node is then its last, and the head goes behind it.
// Cost: O(n) time and stack.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode* reversed = reverseList(head->next);
        head->next->next = head;
        head->next = nullptr;
        return reversed;
    }
};
