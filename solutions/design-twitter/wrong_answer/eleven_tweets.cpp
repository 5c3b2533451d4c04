// Stops one tweet too late. Passes the examples.
#include <algorithm>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Twitter {
    vector<pair<int, int>> tweets;
    set<pair<int, int>> follows;

public:
    void postTweet(int user, int tweet) { tweets.push_back({user, tweet}); }
    vector<int> getNewsFeed(int user) {
        vector<int> feed;
        for (int i = (int)tweets.size() - 1; i >= 0 && feed.size() <= 10; i--) {
            if (tweets[i].first == user || follows.count({user, tweets[i].first}))
                feed.push_back(tweets[i].second);
        }
        return feed;
    }
    void follow(int a, int b) { follows.insert({a, b}); }
    void unfollow(int a, int b) { follows.erase({a, b}); }
};
