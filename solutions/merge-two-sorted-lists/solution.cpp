// Idea: keep moving the smaller of the two heads to the end of the result; then attach the list that is left.
// Cost: O(m + n) time; O(1) memory.
class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        ListNode before_head;
        ListNode* tail = &before_head;
        while (list1 && list2) {
            ListNode*& smaller = list1->val <= list2->val ? list1 : list2;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = list1 ? list1 : list2;
        return before_head.next;
    }
};
