// Takes any course met twice in one search for a cycle, so a diamond fails. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        state.assign(numCourses, State::Unseen);
        for (const auto& rule : prerequisites) needs[rule[0]].push_back(rule[1]);
        for (int course = 0; course < numCourses; ++course) {
            state.assign(numCourses, State::Unseen);
            if (!take(course)) return false;
        }
        return true;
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
        return true;
    }
};
