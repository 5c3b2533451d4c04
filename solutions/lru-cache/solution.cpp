// Idea: a list holds the entries from newest to oldest, and a hash map finds a key's place in it.
// Cost: O(1) expected time for each call; O(capacity) memory.
// Subtle: splice moves an entry without invalidating the iterator that the map holds.
#include <algorithm>
#include <iterator>
#include <list>
#include <unordered_map>
using namespace std;

class LRUCache {
public:
    explicit LRUCache(int capacity) : capacity_(capacity) {}

    int get(int key) {
        const auto found = place_.find(key);
        if (found == place_.end()) return -1;
        entries_.splice(entries_.begin(), entries_, found->second);
        return found->second->value;
    }

    void put(int key, int value) {
        if (const auto found = place_.find(key); found != place_.end()) entries_.erase(found->second);
        entries_.push_front({key, value});
        place_[key] = entries_.begin();
        if (ssize(entries_) > capacity_) {
            place_.erase(entries_.back().key);
            entries_.pop_back();
        }
    }

private:
    struct Entry {
        int key;
        int value;
    };
    int capacity_;
    list<Entry> entries_;
    unordered_map<int, list<Entry>::iterator> place_;
};
