// The shortest substrings that cover `t` are all the same string.
#include <gridjudge/v1.h>

#include <array>
#include <string_view>

bool validate(const std::string& s, const std::string& t) {
    std::array<int, 256> needed{};
    for (const unsigned char letter : t) ++needed[letter];
    const auto needed_at = [&](std::size_t i) -> int& { return needed[static_cast<unsigned char>(s[i])]; };
    std::size_t missing = t.size(), start = 0;
    std::string_view best;
    bool tied = false;
    for (std::size_t end = 0; end < s.size(); ++end) {
        if (needed_at(end) > 0) --missing;
        --needed_at(end);
        if (missing > 0) continue;
        while (needed_at(start) < 0) ++needed_at(start++);
        const std::string_view cover = std::string_view(s).substr(start, end + 1 - start);
        if (best.empty() || cover.size() < best.size()) {
            best = cover;
            tied = false;
        } else if (!tied && cover.size() == best.size()) {
            tied = cover != best;
        }
    }
    return !tied;
}
