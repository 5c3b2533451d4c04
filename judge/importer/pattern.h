// Regular expressions over the bytes of one sentence. <regex> is slow to compile, so only one file sees it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::importing {

// ECMAScript syntax, in any letter case. A Chinese character is several bytes, so it needs a group before `?`
// and cannot stand in a [class].
class Pattern {
public:
    // Longer text never matches, because the matcher recurses once per byte.
    static constexpr std::size_t max_text_bytes = 1200;

    // The whole match, then each group.
    using Groups = std::vector<std::string>;

    explicit Pattern(const std::string& expression);

    bool found_in(std::string_view text) const;
    std::optional<Groups> match(std::string_view whole) const;
    std::vector<Groups> find_all(std::string_view text) const;
    // `replacement` names groups as $1.
    std::string replace(std::string_view text, const char* replacement) const;
    // The pieces between matches, trimmed, without the empty ones.
    std::vector<std::string> split(std::string_view text) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace gridjudge::importing
