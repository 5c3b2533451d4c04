#include "importer/pattern.h"

#include <regex>

#include "base/text.h"

namespace gridjudge::importing {

struct Pattern::Compiled {
    std::regex regex;
};

Pattern::Pattern(const std::string& expression)
    : compiled_(std::make_shared<Compiled>(Compiled{std::regex(expression, std::regex::icase)})) {}

bool Pattern::found_in(std::string_view text) const {
    return text.size() <= max_text_bytes && std::regex_search(text.begin(), text.end(), compiled_->regex);
}

std::optional<Pattern::Groups> Pattern::match(std::string_view whole) const {
    std::cmatch found;
    if (whole.size() > max_text_bytes ||
        !std::regex_match(whole.begin(), whole.end(), found, compiled_->regex)) {
        return std::nullopt;
    }
    return Groups(found.begin(), found.end());
}

std::vector<Pattern::Groups> Pattern::find_all(std::string_view text) const {
    std::vector<Groups> all;
    if (text.size() > max_text_bytes) return all;
    for (std::cregex_iterator at(text.begin(), text.end(), compiled_->regex), last; at != last; ++at) {
        all.emplace_back(at->begin(), at->end());
    }
    return all;
}

std::string Pattern::replace(std::string_view text, const char* replacement) const {
    if (text.size() > max_text_bytes) return std::string(text);
    std::string result;
    std::regex_replace(std::back_inserter(result), text.begin(), text.end(), compiled_->regex, replacement);
    return result;
}

std::vector<std::string> Pattern::split(std::string_view text) const {
    const std::string lines = replace(text, "\n");
    std::vector<std::string> pieces;
    for (const std::string_view piece : split_lines(lines)) {
        if (!trim(piece).empty()) pieces.emplace_back(trim(piece));
    }
    return pieces;
}

}  // namespace gridjudge::importing
