// Ends the wait of at most one day at a time.
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& t) {
        vector<int> wait(t.size());
        stack<int> st;
        for (int i = 0; i < (int)t.size(); st.push(i++)) {
            if (!st.empty() && t[st.top()] < t[i]) wait[st.top()] = i - st.top(), st.pop();
        }
        return wait;
    }
};
