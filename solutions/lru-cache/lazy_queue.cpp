// Idea: queue every use, and count each key's uses in the queue; the first key to run out is the oldest.
// Cost: O(1) amortised expected time for each call; memory grows with the number of calls.
#include <iterator>
#include <queue>
#include <unordered_map>
using namespace std;

class LRUCache {
public:
    explicit LRUCache(int capacity) : capacity_(capacity) {}

    int get(int key) {
        if (!entries_.contains(key)) return -1;
        return use(key).value;
    }

    void put(int key, int value) {
        use(key).value = value;
        while (ssize(entries_) > capacity_) {
            if (--entries_[uses_.front()].queued == 0) entries_.erase(uses_.front());
            uses_.pop();
        }
    }

private:
    struct Entry {
        int value = 0;
        int queued = 0;
    };

    Entry& use(int key) {
        uses_.push(key);
        Entry& entry = entries_[key];
        ++entry.queued;
        return entry;
    }

    int capacity_;
    unordered_map<int, Entry> entries_;
    queue<int> uses_;
};
