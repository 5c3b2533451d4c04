#include "language/cpp/reader/other_languages.h"

#include <algorithm>
#include <array>

namespace gridjudge::scanner {
namespace {

// Consecutive tokens; "_" stands for any word.
using Phrase = std::array<std::string_view, 4>;

bool has_phrase(Tokens tokens, const Phrase& phrase) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        std::size_t length = 0;
        while (length < phrase.size() && !phrase[length].empty() &&
               (phrase[length] == "_" ? word_at(tokens, at + length)
                                      : text_at(tokens, at + length) == phrase[length])) {
            ++length;
        }
        if (length == phrase.size() || phrase[length].empty()) return true;
    }
    return false;
}

struct Telltale {
    std::string_view language;
    Phrase phrase;
};

// The first that matches decides.
constexpr Telltale telltales[] = {
    {"Scala", {"object", "Solution", "{"}},
    {"Elixir", {"defmodule", "_", "do"}},
    {"Ruby", {"#", "@", "param", "{"}},
    {"Python", {"def", "_", "("}},
    {"Rust", {"impl", "_", "{"}},
    {"Rust", {"fn", "_", "("}},
    {"Kotlin", {"fun", "_", "("}},
    {"Swift", {"{", "func", "_", "("}},
    {"Go", {"func", "_", "("}},
    {"PHP", {"<", "?", "php"}},
    {"JavaScript", {"=", "function", "("}},
    {"JavaScript or TypeScript", {"function", "_", "("}},
    {"C#", {"using", "System"}},
    {"C#", {"IList", "<"}},
    {"C#", {"public", "bool"}},
    {"C#", {"public", "string"}},
    {"Java", {"import", "java", "."}},
    {"Java", {"{", "public", "_"}},
    {"Java", {";", "public", "_"}},
    {"Java", {"}", "public", "_"}},
    {"Java", {"public", "class", "_"}},
    {"Java", {"[", "]", "_", ")"}},
};

}  // namespace

bool looks_like_cpp(Tokens tokens) {
    constexpr Phrase phrases[] = {
        {"public", ":"},        {"vector", "<"},        {"#", "include", "<"},      {"using", "namespace"},
        {"ListNode", "*", "_"}, {"TreeNode", "*", "_"}, {"struct", "Solution", "{"}};
    return std::ranges::any_of(phrases, [&](const Phrase& phrase) { return has_phrase(tokens, phrase); });
}

std::string_view other_language(Tokens tokens) {
    if (looks_like_cpp(tokens)) return {};
    for (const Telltale& telltale : telltales) {
        if (has_phrase(tokens, telltale.phrase)) return telltale.language;
    }
    return {};
}

bool is_binary(std::string_view text) {
    // An editor that crashed may leave zeros after the text, which compilers skip.
    const std::string_view sample = text.substr(0, text.find_last_not_of('\0') + 1).substr(0, 4096);
    const auto controls = std::ranges::count_if(
        sample, [](unsigned char byte) { return byte < ' ' && (byte < '\t' || byte > '\r'); });
    return controls > 2 && controls * 20 > std::ssize(sample);
}

}  // namespace gridjudge::scanner
