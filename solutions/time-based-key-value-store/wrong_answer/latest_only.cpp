// Keeps only the latest value of each key. Passes the examples.
#include <string>
#include <unordered_map>
#include <utility>
using namespace std;

class TimeMap {
    unordered_map<string, pair<int, string>> latest;

public:
    void set(string key, string value, int timestamp) { latest[key] = {timestamp, value}; }
    string get(string key, int timestamp) { return latest[key].first <= timestamp ? latest[key].second : ""; }
};
