// Idea: keep the values in a multiset, with an iterator at index (n - 1) / 2 that moves at most one step.
// Cost: O(log n) time for addNum and findMedian; O(n) memory.
// Subtle: a value equal to the middle one is inserted after it.
#include <iterator>
#include <set>
using namespace std;

class MedianFinder {
public:
    void addNum(int num) {
        values_.insert(num);
        if (values_.size() == 1) {
            middle_ = values_.begin();
        } else if (values_.size() % 2 == 0) {
            if (num < *middle_) --middle_;
        } else if (num >= *middle_) {
            ++middle_;
        }
    }

    double findMedian() { return values_.size() % 2 == 1 ? *middle_ : (*middle_ + *next(middle_)) / 2.0; }

private:
    multiset<int> values_;
    multiset<int>::iterator middle_;
};
