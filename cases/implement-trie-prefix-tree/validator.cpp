// Bounds the letters in a case. The greatest number of the longest words would make a trie of many gigabytes.
#include <gridjudge/v1.h>

bool validate(const gridjudge::v1::Calls& calls) {
    std::size_t inserted = 0;
    std::size_t all = 0;
    for (std::size_t i = 1; i < calls.size(); ++i) {
        const std::size_t letters = calls[i].argument<std::string>(0).size();
        all += letters;
        if (calls[i].name() == "insert") inserted += letters;
    }
    return inserted <= 100'000 && all <= 1'000'000;
}
