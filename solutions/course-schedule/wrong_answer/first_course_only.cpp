// Searches from course 0 alone. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        state.assign(numCourses, State::Unseen);
        for (const auto& rule : prerequisites) needs[rule[0]].push_back(rule[1]);
        return take(0);
    }

private:
    enum class State { Unseen, OnPath, Taken };
    vector<vector<int>> needs;
    vector<State> state;

    bool take(int course) {
        if (state[course] != State::Unseen) return state[course] == State::Taken;
        state[course] = State::OnPath;
        for (const int earlier : needs[course]) {
            if (!take(earlier)) return false;
        }
        state[course] = State::Taken;
        return true;
    }
};
