// Communities small enough that feeds overflow, and that the same pairs follow and unfollow again.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

constexpr int most_users = 500;
constexpr int most_tweets = 10'001;

Calls community(Random& random, int size, int users) {
    std::vector<int> ids(std::min(size, most_tweets));
    const int first_id = random.pick({0, most_tweets - static_cast<int>(ids.size())});
    for (int i = 0; i < std::ssize(ids); ++i) ids[i] = first_id + i;
    random.shuffle(ids);
    const int first_user = random.pick({1, most_users - users + 1});
    const int post_percent = random.pick({35, 60});

    Calls calls;
    calls.add("Twitter");
    for (int i = 0; i < size; ++i) {
        const int user = random.below(users);
        const int other = (user + random.between(1, users - 1)) % users;
        if (!ids.empty() && random.percent(post_percent)) {
            calls.add("postTweet", first_user + user, ids.back());
            ids.pop_back();
        } else if (random.percent(40)) {
            calls.add("getNewsFeed", first_user + user);
        } else {
            calls.add(random.one_in(3) ? "unfollow" : "follow", first_user + user, first_user + other);
        }
    }
    return calls;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("community", [](Random& random, int size) {
        return community(random, size, random.between(2, std::min(2 + size / 15, 40)));
    });
    add.worst_case("most_users", [](Random& random, int size) {
        return community(random, size, std::clamp(size, 2, most_users));
    });
}
