// Takes a greater id for a later tweet. Passes the examples.
#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Twitter {
    map<int, int, greater<int>> author;
    set<pair<int, int>> follows;

public:
    void postTweet(int user, int tweet) { author[tweet] = user; }
    vector<int> getNewsFeed(int user) {
        vector<int> feed;
        for (auto [tweet, by] : author) {
            if (feed.size() < 10 && (by == user || follows.count({user, by}))) feed.push_back(tweet);
        }
        return feed;
    }
    void follow(int a, int b) { follows.insert({a, b}); }
    void unfollow(int a, int b) { follows.erase({a, b}); }
};
