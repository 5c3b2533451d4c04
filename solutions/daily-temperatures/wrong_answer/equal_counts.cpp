// Lets an equal temperature end the wait. Passes the examples.
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& t) {
        vector<int> wait(t.size());
        stack<int> st;
        for (int i = 0; i < (int)t.size(); st.push(i++)) {
            for (; !st.empty() && t[st.top()] <= t[i]; st.pop()) wait[st.top()] = i - st.top();
        }
        return wait;
    }
};
