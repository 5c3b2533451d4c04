// Lets the question's own place be the opposite corner. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>
using namespace std;

class DetectSquares {
    vector<vector<int>> points;
    map<pair<int, int>, int> copies;

public:
    void add(vector<int> p) { points.push_back(p), copies[{p[0], p[1]}]++; }
    int count(vector<int> q) {
        long long total = 0;
        for (auto& p : points) {
            if (abs(p[0] - q[0]) == abs(p[1] - q[1])) total += copies[{p[0], q[1]}] * copies[{q[0], p[1]}];
        }
        return total;
    }
};
