// Copies the key's whole history before each search.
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
        auto history = values[key];
        auto it = history.upper_bound(timestamp);
        return it == history.begin() ? "" : prev(it)->second;
    }
};
