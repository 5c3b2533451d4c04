// Idea: order all entries by key and then from the latest back; the first at or after a question answers it.
// Cost: O(log n) comparisons for each call; O(n) memory.
#include <algorithm>
#include <map>
#include <string>
#include <utility>
using namespace std;

class TimeMap {
public:
    void set(const string& key, const string& value, int timestamp) { values_[{key, -timestamp}] = value; }

    string get(const string& key, int timestamp) {
        const auto found = values_.lower_bound({key, -timestamp});
        return found != values_.end() && found->first.first == key ? found->second : "";
    }

private:
    map<pair<string, int>, string> values_;
};
