// Halves the sum of the middle values as an integer.
#include <algorithm>
#include <vector>
using namespace std;

class MedianFinder {
    vector<int> values;

public:
    void addNum(int num) { values.insert(upper_bound(values.begin(), values.end(), num), num); }
    double findMedian() { return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2; }
};
