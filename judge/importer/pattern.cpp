#include "importer/pattern.h"

#include <algorithm>

#include "base/error.h"

namespace gridjudge::importing {

Pattern::Pattern(const std::string& expression)
    : compiled_(std::make_unique<RE2>("(?i)" + expression, RE2::Quiet)) {
    if (!compiled_->ok())
        throw JudgeError("cannot compile the pattern {}: {}", expression, compiled_->error());
}

std::optional<std::map<std::string, std::string>> Pattern::match_named(std::string_view whole) const {
    const int count = compiled_->NumberOfCapturingGroups() + 1;
    std::vector<re2::StringPiece> found(count);
    if (!compiled_->Match(whole, 0, whole.size(), RE2::ANCHOR_BOTH, found.data(), count)) return std::nullopt;
    std::map<std::string, std::string> named;
    for (const auto& [name, group] : compiled_->NamedCapturingGroups())
        named[name] = std::string(found[group]);
    return named;
}

std::vector<Pattern::Groups> Pattern::find_all(std::string_view text) const {
    std::vector<Groups> all;
    const int count = compiled_->NumberOfCapturingGroups() + 1;
    std::vector<re2::StringPiece> found(count);
    for (std::size_t at = 0;
         at < text.size() && compiled_->Match(text, at, text.size(), RE2::UNANCHORED, found.data(), count);) {
        all.emplace_back(found.begin(), found.end());
        at = std::max<std::size_t>(found[0].data() + found[0].size() - text.data(), at + 1);
    }
    return all;
}

std::string Pattern::replace(std::string_view text, const char* replacement) const {
    std::string result(text);
    RE2::GlobalReplace(&result, *compiled_, replacement);
    return result;
}

}  // namespace gridjudge::importing
