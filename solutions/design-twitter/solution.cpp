// Idea: keep each user's tweets in order, and merge the lists from their ends with a heap until ten are out.
// Cost: O(f log f) time for a feed of f followed users, O(1) expected for the rest; O(calls) memory.
#include <iterator>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) { tweets_[userId].push_back({clock_++, tweetId}); }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> latest;  // time, author, index among the author's tweets
        const auto offer_before = [&](int author, int end) {
            if (end > 0) latest.emplace(tweets_[author][end - 1].time, author, end - 1);
        };
        offer_before(userId, ssize(tweets_[userId]));
        for (const int author : followed_[userId]) offer_before(author, ssize(tweets_[author]));

        vector<int> feed;
        while (!latest.empty() && feed.size() < 10) {
            const auto [time, author, index] = latest.top();
            latest.pop();
            feed.push_back(tweets_[author][index].id);
            offer_before(author, index);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) { followed_[followerId].insert(followeeId); }
    void unfollow(int followerId, int followeeId) { followed_[followerId].erase(followeeId); }

private:
    struct Tweet {
        int time;
        int id;
    };
    int clock_ = 0;
    unordered_map<int, vector<Tweet>> tweets_;
    unordered_map<int, unordered_set<int>> followed_;
};
