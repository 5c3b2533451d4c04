// Idea: move the nodes one by one to the front of a new list.
// Cost: O(n) time; O(1) memory.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* reversed = nullptr;
        while (head) {
            ListNode* following = head->next;
            head->next = reversed;
            reversed = head;
            head = following;
        }
        return reversed;
    }
};
