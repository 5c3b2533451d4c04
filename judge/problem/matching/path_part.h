// What the name of a file or of a folder says about a problem: "0213-house-robber-ii", "213. House Robber
// II", "houseRobberII", "lc213".
#pragma once

#include "problem/problem.h"

namespace gridjudge {

// In lower case, split at punctuation, at capitals, and between letters and digits.
std::vector<std::string> words_of(std::string_view text);

class PathPart {
public:
    PathPart(std::string_view text, bool is_folder);

    // The file's stem, and then its two nearest folders.
    static std::vector<PathPart> of(const fs::path& path);

    bool is_folder() const { return is_folder_; }
    bool has_word(std::string_view word) const;

    // Whether it holds the slug, and whether it holds nothing else but a number.
    bool spells(std::string_view slug) const;
    bool spells_only(std::string_view slug) const;
    // Whether `sequel` is `slug` and a roman numeral, and this is `slug` and the same as a digit. That may as
    // well count attempts.
    bool may_count_to(std::string_view slug, std::string_view sequel) const;
    // Whether it has a roman numeral, as in "house-robber-iii", that is meant for the problem and is not its.
    bool is_of_another_sequel(std::string_view slug) const;

    // Whether it has this number where a problem's would stand.
    bool has_number(int number) const;
    // A number that can hardly be anything but a problem's, as in "0188-stock" or "lc7".
    std::optional<int> evident_number() const { return is_evident_ ? leading_ : std::nullopt; }
    bool has_title() const { return !title_.empty(); }

private:
    bool is_folder_;
    std::vector<std::string> words_;
    std::string joined_;          // all the words
    std::string title_;           // those after the leading number
    std::optional<int> leading_;  // the number that it starts with, after a prefix such as "lc"
    bool is_evident_ = false;
};

}  // namespace gridjudge
