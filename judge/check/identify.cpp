#include "check/identify.h"

#include <algorithm>
#include <cctype>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {
namespace {

std::string letters_and_digits(std::string_view text) {
    std::string plain = ascii_lower(text);
    std::erase_if(plain, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return plain;
}

// "0200.Number_of_Islands.cpp" and "number-of-islands/mine.cpp" both name their problem. The result is the
// length of the match, so that "number-of-islands-ii" wins over its prefix.
std::size_t path_match(const fs::path& path, const Problem& problem, bool by_number) {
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

// `solve` is one problem's method and countless solutions' helper.
bool is_only_a_helper(const SourceFile& source, const Problem& problem) {
    try {
        const Harness own = source.infer_harness();
        const Signature& wanted = problem.harness.first();
        if (problem.harness.is_design() || own.first().name == wanted.name ||
            own.first().parameters.parts.empty())
            return false;
        return source.infer_harness({wanted.name}).first().result != wanted.result ||
               source.fit(problem.harness) != Fit::NameAndTypes;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::string suggest_method(const Workspace& workspace, const std::vector<std::string>& names) {
    std::vector<std::string> known;
    for (const std::string& slug : workspace.slugs())
        known.push_back(workspace.problem(slug)->harness.first().name);
    for (const std::string& name : names) {
        if (std::string meant = did_you_mean(name, known);
            !meant.empty() && std::ranges::find(known, name) == known.end())
            return meant;
    }
    return "";
}

Identity identify_problem(const Workspace& workspace, const SourceFile& source, const fs::path& path) {
    using Score = std::tuple<Fit, bool, std::size_t>;
    std::vector<std::pair<Score, std::shared_ptr<const Problem>>> candidates;
    std::exception_ptr broken;
    const std::optional<int> marker = source.leetcode_number();
    for (const std::string& slug : workspace.slugs()) {
        std::shared_ptr<const Problem> problem;
        try {
            problem = workspace.problem(slug);
        } catch (const Error&) {
            broken = std::current_exception();
            continue;
        }
        if (marker && problem->leetcode && marker != problem->leetcode) continue;
        const Fit fit = source.fit(problem->harness);
        const bool marked = marker && marker == problem->leetcode;
        // Without the method, a name settles it only for a file that plainly solves nothing else.
        const std::size_t named = path_match(path, *problem, fit != Fit::None);
        const bool misspelt =
            fit == Fit::None && !did_you_mean(problem->harness.first().name, source.function_names()).empty();
        const bool hinted =
            marked || (named > 0 && (fit != Fit::None || misspelt || source.function_names().empty()));
        if (hinted || (fit != Fit::None && !is_only_a_helper(source, *problem)))
            candidates.push_back({{fit, marked, named}, problem});
    }
    if (candidates.empty()) {
        if (broken) std::rethrow_exception(broken);
        return {};
    }
    const auto best =
        *std::ranges::max_element(candidates, {}, [](const auto& candidate) { return candidate.first; });
    Identity identity{best.second, std::get<Fit>(best.first)};
    for (const auto& [score, problem] : candidates) {
        if (score == best.first) identity.tied.push_back(problem->slug);
    }
    if (identity.tied.size() > 1) {
        identity.problem = nullptr;
    } else {
        identity.tied.clear();
    }
    return identity;
}

}  // namespace gridjudge
