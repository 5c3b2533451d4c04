#include <algorithm>
#include <cctype>

#include "base/text.h"
#include "problem/catalogue.h"

namespace gridjudge {
namespace {

std::string letters_and_digits(std::string_view text) {
    std::string plain = ascii_lower(text);
    std::erase_if(plain, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return plain;
}

// "0200.Number_of_Islands.cpp" and "number-of-islands/mine.cpp" both name their problem. The result is the
// length of the match, so that "number-of-islands-ii" wins over its prefix.
std::size_t path_match(const fs::path& path, const ProblemHeading& problem, bool by_number) {
    const std::string text = fs::absolute(path).parent_path().filename() / path.stem();
    if (contains(letters_and_digits(text), letters_and_digits(problem.slug))) return 1 + problem.slug.size();
    for (std::size_t at = 0;
         by_number && problem.leetcode && (at = text.find_first_of("123456789", at)) != std::string::npos;) {
        const std::size_t end = text.find_first_not_of("0123456789", at);
        if (text.substr(at, end - at) == std::to_string(*problem.leetcode)) return 1;
        at = end;
    }
    return 0;
}

}  // namespace

Match Catalogue::by_method(const Clues& clues) const {
    using Score = std::tuple<Fit, bool, std::size_t>;
    Score best;
    Match match;
    for (const ProblemHeading& problem : index().headings) {
        if (clues.leetcode && problem.leetcode && clues.leetcode != problem.leetcode) continue;
        const Fit fit = clues.fit(problem.harness);
        const bool marked = clues.leetcode && clues.leetcode == problem.leetcode;
        // Without the method, a name settles it only for a file that plainly solves nothing else.
        const std::size_t named = path_match(clues.path, problem, fit != Fit::None);
        const bool hinted =
            marked ||
            (named > 0 && (fit != Fit::None || clues.function_names.empty() ||
                           !did_you_mean(problem.harness.first().name, clues.function_names).empty()));
        if (!hinted && (fit == Fit::None || clues.is_only_a_helper(problem.harness))) continue;

        const Score score{fit, marked, named};
        if (score < best) continue;
        if (score > best) match = {.fit = fit};
        best = score;
        match.slugs.push_back(problem.slug);
    }
    if (match.slugs.empty() && index().broken) std::rethrow_exception(index().broken);
    return match;
}

std::string Catalogue::suggest_method(const std::vector<std::string>& names) const {
    std::vector<std::string> known;
    known.reserve(index().headings.size());
    for (const ProblemHeading& problem : index().headings) known.push_back(problem.harness.first().name);
    for (const std::string& name : names) {
        std::string meant = did_you_mean(name, known);
        if (!meant.empty() && std::ranges::find(known, name) == known.end()) return meant;
    }
    return "";
}

}  // namespace gridjudge
