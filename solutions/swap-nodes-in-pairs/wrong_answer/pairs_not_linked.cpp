// Does not link the previous pair to the new first node of the next.
class Solution {
public:
    ListNode* swapPairs(ListNode* head) {
        ListNode* result = head && head->next ? head->next : head;
        for (; head && head->next; head = head->next) {
            ListNode* second = head->next;
            head->next = second->next;
            second->next = head;
        }
        return result;
    }
};
