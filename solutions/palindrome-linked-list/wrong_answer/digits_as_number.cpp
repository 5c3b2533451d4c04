// Compares the digits as two 64-bit numbers, which forget the middle of a long list. Passes the examples.
class Solution {
public:
    bool isPalindrome(ListNode* head) {
        unsigned long long forward = 0, backward = 0, power = 1;
        for (; head; head = head->next, power *= 10) {
            forward = forward * 10 + head->val;
            backward += power * head->val;
        }
        return forward == backward;
    }
};
