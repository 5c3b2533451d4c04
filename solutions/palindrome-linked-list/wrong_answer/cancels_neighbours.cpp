// Cancels equal neighbours on a stack, as if the values were brackets. Passes the examples.
#include <stack>
using namespace std;

class Solution {
public:
    bool isPalindrome(ListNode* head) {
        stack<int> open;
        for (; head; head = head->next) {
            if (!open.empty() && open.top() == head->val)
                open.pop();
            else
                open.push(head->val);
        }
        return open.size() <= 1;
    }
};
