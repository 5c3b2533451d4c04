// Keys the heads by value, so one of two equal heads is lost with its list.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        map<int, ListNode*> heads;
        for (ListNode* head : lists)
            if (head) heads[head->val] = head;
        ListNode dummy, *tail = &dummy;
        while (!heads.empty()) {
            tail = tail->next = heads.begin()->second;
            heads.erase(heads.begin());
            if (tail->next) heads[tail->next->val] = tail->next;
        }
        return dummy.next;
    }
};
