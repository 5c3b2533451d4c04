// Never attaches what is left when one list runs out.
#include <utility>
using namespace std;

class Solution {
public:
    ListNode* mergeTwoLists(ListNode* a, ListNode* b) {
        ListNode dummy, *tail = &dummy;
        while (a && b) {
            if (b->val < a->val) swap(a, b);
            tail = tail->next = a;
            a = a->next;
        }
        return dummy.next;
    }
};
