// Idea: the lowest column gives one digit; the rest is the sum of both tails and the carry.
// Cost: O(m + n) time and stack.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) { return add(l1, l2, 0); }

private:
    static ListNode* add(const ListNode* a, const ListNode* b, int carry) {
        if (!a && !b && carry == 0) return nullptr;
        const int sum = (a ? a->val : 0) + (b ? b->val : 0) + carry;
        return new ListNode(sum % 10, add(a ? a->next : nullptr, b ? b->next : nullptr, sum / 10));
    }
};
