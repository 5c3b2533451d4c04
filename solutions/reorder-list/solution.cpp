// Idea: cut the list in the middle, reverse the second half, and weave it into the first.
// Cost: O(n) time; O(1) memory.
// Subtle: without the cut, the middle node leads back into the woven list.
class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        for (const ListNode* fast = head->next; fast && fast->next; fast = fast->next->next)
            middle = middle->next;

        ListNode* back = nullptr;
        for (ListNode* node = middle->next; node;) {
            ListNode* following = node->next;
            node->next = back;
            back = node;
            node = following;
        }
        middle->next = nullptr;

        for (ListNode* front = head; back; front = front->next->next) {
            ListNode* following = back->next;
            back->next = front->next;
            front->next = back;
            back = following;
        }
    }
};
