#include "language/cpp/reader/layout.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "language/cpp/reader/other_languages.h"

namespace gridjudge::scanner {
namespace {

// The backticks or tildes that a trimmed line starts with, if they are enough for a fence.
std::string_view fence_of(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
    return line.substr(0, line.find_first_not_of(line.front()));
}

void add_fence(std::string_view label, std::string_view code, LaidOut& notes) {
    std::string language =
        ascii_lower(label.substr(std::min(label.find_first_not_of(" \t{."), label.size())));
    language.erase(std::min(language.find_first_not_of("abcdefghijklmnopqrstuvwxyz+#"), language.size()));
    const std::vector<Token> tokens = tokenize(code);
    const bool unsure = language.empty() || is_one_of(language, "c text");
    if (!is_one_of(language, "cpp c++ cc cxx hpp cplusplus") && !(unsure && looks_like_cpp(tokens))) return;
    notes.tokens.insert(notes.tokens.end(), tokens.begin(), tokens.end());
    notes.regions.resize(notes.tokens.size(), notes.regions.empty() ? 1 : notes.regions.back() + 1);
}

LaidOut lay_out_markdown(std::string_view text) {
    LaidOut notes{Layout::Markdown};
    std::string_view open;
    std::string_view label;
    auto code = text.begin();
    for (const std::string_view whole : split_lines(text)) {
        const std::string_view line = trim(whole);
        const std::string_view fence = fence_of(line);
        if (open.empty()) {
            label = line.substr(fence.size());
            if (!contains(label, "`")) open = fence;
            code = whole.end();
        } else if (fence == line && fence.starts_with(open)) {
            add_fence(label, {code, whole.begin()}, notes);
            open = {};
        }
    }
    if (!open.empty()) add_fence(label, {code, text.end()}, notes);
    return notes;
}

bool has_fence(Tokens tokens) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (tokens[at].starts_line && tokens[at] == "`" && tokens[at + 1] == "`" && tokens[at + 2] == "`") {
            return true;
        }
    }
    return false;
}

}  // namespace

LaidOut lay_out(const fs::path& path, std::string_view text) {
    if (is_one_of(ascii_lower(path.extension().string()), ".md .markdown .mdx"))
        return lay_out_markdown(text);
    std::vector<Token> comments;
    LaidOut file{Layout::Plain, tokenize(text, &comments)};
    if (has_fence(file.tokens)) {
        LaidOut notes = lay_out_markdown(text);
        if (!notes.tokens.empty()) return notes;
    }

    std::size_t opened = 0;
    std::size_t region = 0;
    auto comment = comments.begin();
    for (const Token& token : file.tokens) {
        for (; comment != comments.end() && comment->text.data() < token.text.data(); ++comment) {
            const auto says = [&](std::string_view marker) { return contains(comment->text, marker); };
            if (says("@lc code=start") || says("@lc code=begin") || says("leetcode submit region begin")) {
                region = ++opened;
            }
            if (says("@lc code=end") || says("leetcode submit region end")) region = 0;
        }
        file.regions.push_back(region);
        if (region != 0) file.layout = Layout::Marked;
    }
    return file;
}

std::optional<int> marked_leetcode_number(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        const std::size_t id = line.find(" id=", line.find("@lc app="));
        if (id == std::string_view::npos) continue;
        int number = 0;
        std::from_chars(line.data() + id + 4, line.data() + line.size(), number);
        if (number > 0) return number;
    }
    return std::nullopt;
}

}  // namespace gridjudge::scanner
