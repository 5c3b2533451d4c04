// Histories of a few keys, with questions at and beside the times that were set.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

constexpr int latest = 10'000'000;

std::string word(Random& random, int length) {
    std::string text(length, ' ');
    for (char& c : text) c = random.pick(std::string_view("abcdefghijklmnopqrstuvwxyz0123456789"));
    return text;
}

Calls histories(Random& random, int size, int key_count, int longest_word) {
    std::vector<std::string> keys(key_count);
    for (std::string& key : keys) key = word(random, random.between(1, longest_word));
    const int step = random.pick({1, 3, latest / size});
    std::vector<std::pair<int, int>> sets;  // key and time
    int now = 0;

    Calls calls;
    calls.add("TimeMap");
    for (int i = 0; i < size; ++i) {
        if (sets.empty() || random.one_in(2)) {
            now += random.between(1, step);
            sets.emplace_back(random.below(key_count), now);
            calls.add("set", keys[sets.back().first], word(random, random.between(1, longest_word)), now);
        } else {
            auto [key, time] = random.pick(sets);
            if (random.one_in(4)) key = random.below(key_count);
            calls.add("get", keys[key], std::clamp(time + random.between(-1, 1), 1, latest));
        }
    }
    return calls;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("histories", [](Random& random, int size) {
        const int keys = random.between(1, 2 + size / 10);
        return histories(random, size, keys,
                         size <= 1000 && random.one_in(8) ? std::min(size, 100) : std::min(size, 3));
    });
    add.worst_case("one_key",
                   [](Random& random, int size) { return histories(random, size, 1, std::min(size, 6)); });
}
