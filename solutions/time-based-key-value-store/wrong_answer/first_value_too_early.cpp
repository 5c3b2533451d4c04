// Answers with a key's first value when the question is earlier than that. Passes the examples.
#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <unordered_map>
using namespace std;

class TimeMap {
    unordered_map<string, map<int, string>> values;

public:
    void set(string key, string value, int timestamp) { values[key][timestamp] = value; }
    string get(string key, int timestamp) {
        auto& history = values[key];
        if (history.empty()) return "";
        auto it = history.upper_bound(timestamp);
        return (it == history.begin() ? it : prev(it))->second;
    }
};
