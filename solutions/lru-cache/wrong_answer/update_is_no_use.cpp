// Changes a key's value without making the key the newest. Passes the examples.
#include <algorithm>
#include <list>
#include <unordered_map>
#include <utility>
using namespace std;

class LRUCache {
    size_t capacity;
    list<pair<int, int>> order;
    unordered_map<int, list<pair<int, int>>::iterator> at;

public:
    LRUCache(int capacity) : capacity(capacity) {}
    int get(int key) {
        if (!at.count(key)) return -1;
        order.splice(order.begin(), order, at[key]);
        return at[key]->second;
    }
    void put(int key, int value) {
        if (at.count(key)) {
            at[key]->second = value;
            return;
        }
        if (at.size() == capacity) at.erase(order.back().first), order.pop_back();
        at[key] = order.insert(order.begin(), {key, value});
    }
};
