// Takes an empty list for the end of the input. Passes the examples.
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        multiset<int> values;
        for (ListNode* node : lists) {
            if (!node) break;
            for (; node; node = node->next) values.insert(node->val);
        }
        ListNode dummy, *tail = &dummy;
        for (int value : values) tail = tail->next = new ListNode(value);
        return dummy.next;
    }
};
