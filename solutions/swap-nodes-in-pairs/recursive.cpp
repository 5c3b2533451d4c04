// Idea: swap the first pair, and hang the swapped remainder behind it.
// Cost: O(n) time and stack.
class Solution {
public:
    ListNode* swapPairs(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode* second = head->next;
        head->next = swapPairs(second->next);
        second->next = head;
        return second;
    }
};
