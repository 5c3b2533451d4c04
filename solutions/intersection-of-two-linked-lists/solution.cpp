// Idea: walk A and then B with one pointer, B and then A with another; they reach the shared part together.
// Cost: O(m + n) time; O(1) memory.
// Subtle: each pointer also stands on the null at a list's end, so with separate lists they meet there.
class Solution {
public:
    ListNode* getIntersectionNode(ListNode* headA, ListNode* headB) {
        ListNode* a = headA;
        ListNode* b = headB;
        while (a != b) {
            a = a ? a->next : headB;
            b = b ? b->next : headA;
        }
        return a;
    }
};
