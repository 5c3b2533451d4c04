// Sorts a copy of all the values for each median.
#include <algorithm>
#include <vector>
using namespace std;

class MedianFinder {
    vector<int> values;

public:
    void addNum(int num) { values.push_back(num); }
    double findMedian() {
        vector<int> v = values;
        sort(v.begin(), v.end());
        return (v[(v.size() - 1) / 2] + v[v.size() / 2]) / 2.0;
    }
};
