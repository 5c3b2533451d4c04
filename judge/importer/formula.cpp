#include "importer/formula.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"

namespace gridjudge::importing {
namespace {

// The length of the quoted text at the start, or 0.
std::size_t quoted_size(std::string_view text) {
    if (text[0] != '\'' && text[0] != '"') return 0;
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0]) at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

std::size_t word_size(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_byte) - text.begin());
}

}  // namespace

bool is_word_byte(char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') ||
           ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

bool is_integer_text(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && text.size() < 10 &&
           text.find_first_not_of("0123456789") == std::string_view::npos;
}

Chain split_chain(std::string_view formula) {
    Chain chain{{{""}}, {}};
    for (int depth = 0; !formula.empty();) {
        std::size_t size = std::max<std::size_t>(quoted_size(formula), 1);
        const std::string_view first = formula.substr(0, 1);
        depth += contains("([{", first) ? 1 : contains(")]}", first) ? -1 : 0;
        if (depth == 0 && contains("<>=!", first)) {
            size = formula.substr(1, 1) == "=" ? 2 : 1;
            chain.signs.emplace_back(formula.substr(0, size));
            chain.links.push_back({""});
        } else if (depth == 0 && first == ",") {
            chain.links.back().emplace_back();
        } else {
            chain.links.back().back() += formula.substr(0, size);
        }
        formula.remove_prefix(size);
    }
    for (std::vector<std::string>& link : chain.links) {
        for (std::string& member : link) member = std::string(trim(member));
    }
    return chain;
}

std::string join_chain(const Chain& chain) {
    std::string text;
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        text += fmt::format("{}{}", i == 0 ? "" : " " + chain.signs[i - 1] + " ",
                            fmt::join(chain.links[i], ", "));
    }
    return text;
}

std::string replace_names(std::string_view formula,
                          const std::function<std::string(const NameUse&)>& replacement) {
    static const Pattern node_value(R"(^(tree|list)?node\.val(ue)?\b)");
    std::string text;
    for (int brackets = 0; !formula.empty();) {
        std::size_t size = std::max({quoted_size(formula), word_size(formula), std::size_t{1}});
        brackets += formula[0] == '[' ? 1 : formula[0] == ']' ? -1 : 0;
        const bool word = is_word_byte(formula[0]) && formula[0] > '9' && !text.ends_with('.');
        if (word && node_value.found_in(formula.substr(0, 16)))
            size += 1 + word_size(formula.substr(size + 1));
        const std::string_view token = formula.substr(0, size);
        formula.remove_prefix(size);
        if (word && !formula.starts_with('(') && token != "in" && token != "true" && token != "false") {
            text += replacement({std::string(token), brackets > 0,
                                 formula.starts_with('[') || formula.starts_with(".length")});
        } else {
            text += token;
        }
    }
    return text;
}

std::vector<NameUse> names_in(std::string_view formula) {
    std::vector<NameUse> uses;
    replace_names(formula, [&](const NameUse& use) { return uses.emplace_back(use).name; });
    return uses;
}

std::string normalise_notation(std::string_view text) {
    static const std::pair<Pattern, const char*> rewrites[] = {
        {Pattern(R"(≤|⩽|\\leq?\b|=<|< =)"), "<="},
        {Pattern(R"(≥|⩾|\\geq?\b|> =)"), ">="},
        {Pattern(R"(≠|\\neq?\b|!==)"), "!="},
        {Pattern(R"(×|·|\\times\b|\\cdot\b)"), "*"},
        {Pattern(R"((^|[^<>=!'"])=(==)?(?![='"]))"), "$1=="},
        {Pattern(R"(\$(?!['"`]))"), "`"},
        {Pattern(R"(`\^(\w+))"), "^$1`"},
        {Pattern(R"(([\^_])\{(\w+)\})"), "$1$2"},
        {Pattern(R"((\d) ?\*\* ?(\d))"), "$1^$2"},
        {Pattern(R"((\d) x (10\^))"), "$1 * $2"},
        {Pattern(R"(\b(\d+)([nmk])\b)"), "$1 * $2"},
        {Pattern(R"(\b(\d{1,3}),(\d00)(?:,(000))?(?:,(000))?\b(?![^\[]*\]))"), "$1$2$3$4"},
        {Pattern(R"(\.(length|size|len|lenght)\b(\(\))?)"), ".length"},
        {Pattern(R"(\b(?:len|length|size)\(([\w\[\]]+)\))"), "$1.length"},
        {Pattern(R"(\|([\w\[\] +-]+)\|)"), "abs($1)"},
        {Pattern(R"(\b(math\.|floor(?=\()))"), ""},
        {Pattern(R"(\b(root|head)\d?\.val\b)"), "Node.val"},
        {Pattern(R"(([a-z]{4})\(e?s\))"), "$1"},
        {Pattern(R"(\b(INT_MAX|Integer\.MAX_VALUE)\b)"), "2^31 - 1"},
        {Pattern(R"(\b(INT_MIN|Integer\.MIN_VALUE)\b)"), "-2^31"},
        {Pattern(R"( ?\((i\.e\.|that is|in other words|也就是说|即).*\))"), ""},
    };
    std::string result(text);
    for (const auto& [pattern, replacement] : rewrites) result = pattern.replace(result, replacement);
    return result;
}

}  // namespace gridjudge::importing
