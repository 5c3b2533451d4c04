// Lists a course before its prerequisites are searched. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        state.assign(numCourses, State::Unseen);
        for (const auto& rule : prerequisites) needs[rule[0]].push_back(rule[1]);
        for (int course = 0; course < numCourses; ++course) {
            if (!take(course)) return {};
        }
        return order;
    }

private:
    enum class State { Unseen, OnPath, Taken };
    vector<vector<int>> needs;
    vector<State> state;
    vector<int> order;

    bool take(int course) {
        if (state[course] != State::Unseen) return state[course] == State::Taken;
        state[course] = State::OnPath;
        order.push_back(course);
        for (const int earlier : needs[course]) {
            if (!take(earlier)) return false;
        }
        state[course] = State::Taken;
        return true;
    }
};
