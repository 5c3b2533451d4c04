// Regular expressions over UTF-8, in RE2's syntax and in any letter case.
#pragma once

#include <re2/re2.h>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::importing {

class Pattern {
public:
    // The whole match, then each group.
    using Groups = std::vector<std::string>;

    explicit Pattern(const std::string& expression);

    // Both store the first groups in `groups`, which are strings or numbers.
    bool found_in(std::string_view text, auto*... groups) const {
        return RE2::PartialMatch(text, *compiled_, groups...);
    }
    bool match(std::string_view whole, auto*... groups) const {
        return RE2::FullMatch(whole, *compiled_, groups...);
    }

    // The text of each `(?P<name>...)`, if the whole text matches.
    std::optional<std::map<std::string, std::string>> match_named(std::string_view whole) const;

    std::vector<Groups> find_all(std::string_view text) const;
    // `replacement` names groups as \1.
    std::string replace(std::string_view text, const char* replacement) const;

private:
    std::unique_ptr<const RE2> compiled_;
};

}  // namespace gridjudge::importing
