// Idea: times only rise, so appending keeps each key's history sorted for a binary search.
// Cost: O(1) expected time for set and O(log n) for get, besides the strings; O(n) memory.
// Subtle: the answer is the entry before the first one that is later than the question.
#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class TimeMap {
public:
    void set(const string& key, const string& value, int timestamp) {
        histories_[key].push_back({timestamp, value});
    }

    string get(const string& key, int timestamp) {
        const vector<Entry>& history = histories_[key];
        const auto later = ranges::upper_bound(history, timestamp, {}, &Entry::time);
        return later == history.begin() ? "" : prev(later)->value;
    }

private:
    struct Entry {
        int time;
        string value;
    };
    unordered_map<string, vector<Entry>> histories_;
};
