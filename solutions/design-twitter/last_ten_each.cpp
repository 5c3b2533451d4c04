// Idea: only an author's last ten tweets can be in a feed, so keep just those, and sort the candidates.
// Cost: O(f log f) time for a feed of f followed users; O(users + follows) memory.
#include <algorithm>
#include <functional>
#include <iterator>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        auto& recent = recent_[userId];
        recent.emplace_back(clock_++, tweetId);
        if (recent.size() > feed_length) recent.erase(recent.begin());
    }

    vector<int> getNewsFeed(int userId) {
        vector<pair<int, int>> candidates = recent_[userId];
        for (const int author : followed_[userId]) {
            candidates.insert(candidates.end(), recent_[author].begin(), recent_[author].end());
        }
        vector<int> feed(min(candidates.size(), feed_length));
        ranges::partial_sort(candidates, candidates.begin() + ssize(feed), greater<>());
        for (int i = 0; i < ssize(feed); ++i) feed[i] = candidates[i].second;
        return feed;
    }

    void follow(int followerId, int followeeId) { followed_[followerId].insert(followeeId); }
    void unfollow(int followerId, int followeeId) { followed_[followerId].erase(followeeId); }

private:
    static constexpr size_t feed_length = 10;
    int clock_ = 0;
    unordered_map<int, vector<pair<int, int>>> recent_;  // time and id
    unordered_map<int, unordered_set<int>> followed_;
};
