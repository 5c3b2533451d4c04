#include "check/intake/intake.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.h"
#include "base/text.h"
#include "check/doubts/doubts.h"
#include "language/own_folder.h"

namespace gridjudge {
namespace {

constexpr std::optional<Findings> as_skipped;

// A fault of one file, which need not stop the judging of others.
class FileError : public Error {
public:
    using Error::Error;
};

template <class Read>
auto about_file(const SolutionPath& path, const Read& read) {
    try {
        return read();
    } catch (const MissingLanguage&) {
        throw;
    } catch (const Error& error) {
        const bool named = contains(error.what(), path.path.string());
        throw FileError(named ? error.what() : path.path.string() + ": " + error.what());
    }
}

std::vector<Solution> solutions_at(const SolutionPath& path,
                                   const std::vector<std::shared_ptr<const Code>>& codes,
                                   bool may_be_reference) {
    if (path.selected > codes.size())
        throw FileError("{} has {}, so there is no #{}", path.path.string(),
                        counted(codes.size(), "solution"), path.selected);
    std::vector<Solution> solutions;
    for (std::size_t i = 0; i < codes.size(); ++i) {
        if (path.selected != 0 && path.selected != i + 1) continue;
        const std::string number = codes.size() > 1 || path.selected != 0 ? fmt::format("#{}", i + 1) : "";
        solutions.push_back({.name = path.path.string() + number,
                             .variant = path.variant.empty() ? "" : path.variant + number,
                             .code = codes[i],
                             .expected = path.expected,
                             .pace = path.pace,
                             .is_reference = may_be_reference && i == 0 && path.is_reference,
                             .one_of_several = codes.size() > 1 && path.selected == 0});
    }
    return solutions;
}

// A table shows only the first line of a reason.
std::string with_advice(std::string reason) {
    return reason.insert(std::min(reason.find('\n'), reason.size()), "; use --problem to give it a verdict");
}

}  // namespace

Submission Intake::take_in(const SolutionPath& path, bool many) {
    progress_.status(path.path.string() + ": reading");
    try {
        Submission submission = read_and_take_in(path, many);
        if (submission.instead) progress_.status("");
        return submission;
    } catch (const FileError& error) {
        if (!many) throw;
        progress_.status("");
        return stand_in(path, Findings{.judge_failed = true}, error.what());
    }
}

std::optional<ReadScope> Intake::scope_of(const SolutionPath& path) const {
    return settings_.untrusted ? untrusted_scope(path, settings_.own_folder) : std::nullopt;
}

Intake::Reading Intake::read(const SolutionPath& path) {
    if (!path.skipped_because.empty()) return {.instead = stand_in(path, as_skipped, path.skipped_because)};
    const std::optional<ReadScope> scope = scope_of(path);
    if (scope && is_in_linked_folder(path)) {
        return {.instead = stand_in(
                    path, as_skipped,
                    "its folder is a link, which --untrusted does not follow; name the real folder")};
    }
    if (scope && is_link_out_of(path.path, *scope))
        return {.instead = stand_in(path, path.from_folder ? as_skipped : Findings{.build_failed = true},
                                    link_out_of_scope)};

    const std::shared_ptr<const Problem> named = matcher_.named_problem(path);
    const Contents contents = path.from_folder ? look_into(path.path, languages_, named.get()) : Contents{};
    const fs::path whole = path.from_folder ? parts_.whole_of(path, named.get()) : fs::path();
    const auto skip = [&]() -> Reading {
        if (whole.empty()) return {.instead = stand_in(path, as_skipped, contents.description)};
        // A page that is handed back drops what looks like a path, which a bare name may not.
        const fs::path shown = whole.has_parent_path() ? whole : "." / whole;
        return {.instead = as_accessory(path, fmt::format("part of {}, which includes it", shown.string()))};
    };
    if (contents.needs == Proof::Impossible) return skip();

    std::unique_ptr<SolutionFile> file;
    try {
        file = about_file(path, [&] { return languages_.read(path.path, scope); });
    } catch (const MissingLanguage& missing) {
        // Languages are optional, so a file that nobody named does not need its own.
        if (path.from_folder || !path.variant.empty())
            return {.instead = stand_in(path, as_skipped, missing.what())};
        throw FileError("{}: {}", path.path.string(), missing.what());
    }
    Match found = matcher_.match(path, *file);
    if (!gives_proof(*file, found.fit, contents.needs, named != nullptr) ||
        (!whole.empty() && !stands_alone(path, *file, found)))
        return skip();
    return {std::move(file), std::move(found)};
}

// Only of a file that gets a verdict, so that a hand-in is never left with none.
bool Intake::has_method(const SolutionPath& path) {
    try {
        const Reading reading = read(path);
        return reading.file && reading.found.fit != Fit::None;
    } catch (const FileError&) {
        return false;  // its own result says why
    }
}

Submission Intake::read_and_take_in(const SolutionPath& path, bool many) {
    Reading reading = read(path);
    if (!reading.file) return std::move(reading.instead);
    const std::shared_ptr<const Problem> named = matcher_.named_problem(path);
    if (named && path.from_folder && reading.found.fit == Fit::None) {
        const fs::path solution = parts_.solution_beside(
            path, named.get(), [&](const SolutionPath& other) { return has_method(other); });
        if (!solution.empty())
            return as_accessory(path, fmt::format("an accessory: `{}` is not in this file, but in {}",
                                                  named->harness.first().name, solution.string()));
    }
    Submission submission = take_in(path, *reading.file, reading.found, many);
    for (Solution& solution : submission.solutions)
        solution.own_folder = scope_of(path).value_or(ReadScope{}).own_folder;
    return submission;
}

// Whether a file that another includes is a solution in its own right, rather than helpers or declarations.
bool Intake::stands_alone(const SolutionPath& path, const SolutionFile& file, const Match& found) const {
    if (found.slugs.empty()) return matcher_.judges_unknown(path);
    const std::vector<DeclaredFunction> defined = file.functions();
    return std::ranges::all_of(
        catalogue_.by_name(found.slugs.front())->harness.methods(), [&](const Signature& method) {
            return method.constructor ||
                   std::ranges::count(defined, method.name, &DeclaredFunction::name) > 0;
        });
}

Submission Intake::take_in(const SolutionPath& path, const SolutionFile& file, const Match& found,
                           bool many) {
    if (found.slugs.size() > 1) {
        const std::string tie =
            fmt::format("fits several problems: {}; choose one with --problem, or name the file for it",
                        fmt::join(found.slugs, ", "));
        // It may well be for none of them.
        if (path.from_folder && found.is_practice) return stand_in(path, as_skipped, "it " + tie);
        throw FileError("{} {}", path.path.string(), tie);
    }

    std::shared_ptr<const PreparedProblem> problem;
    if (!found.slugs.empty()) {
        if (catalogue_.names_reference(settings_.save_as) && !has_reference_)
            return take_in_as_reference(path, file, found.slugs.front());
        if (!found.rivals.empty()) {
            progress_.notice(fmt::format("{}: taken for {}; it may also be for {}", path.path.string(),
                                         found.slugs.front(), found.rivals));
        }
        problem = prepare(found.slugs.front());
    } else if (file.refusal().empty() && matcher_.judges_unknown(path)) {
        const auto by_signature = [&] { return preparer_.by_signature(file, settings_.needs_folder); };
        problem = many ? about_file(path, by_signature) : by_signature();
    } else {
        return without_problem(path, file, found);
    }
    const auto codes = about_file(path, [&] { return file.solutions(problem->problem().harness); });
    std::vector<Solution> solutions = solutions_at(path, codes, !has_reference_);
    for (Solution& solution : solutions) solution.rival_problems = found.is_practice ? found.rivals : "";
    return {problem, std::move(solutions)};
}

Submission Intake::take_in_as_reference(const SolutionPath& path, const SolutionFile& file,
                                        const std::string& slug) {
    const std::shared_ptr<const Problem> problem = catalogue_.by_name(slug);
    std::vector<Solution> solutions =
        solutions_at(path, about_file(path, [&] { return file.solutions(problem->harness); }), false);
    solutions.front().is_reference = true;
    return {preparer_.by_name(slug, solutions.front().code), std::move(solutions)};
}

Submission Intake::without_problem(const SolutionPath& path, const SolutionFile& file,
                                   const Match& found) const {
    if (const std::string refusal = file.refusal(); !refusal.empty()) {
        return path.from_folder ? stand_in(path, as_skipped, with_advice(refusal))
                                : stand_in(path, Findings{.build_failed = true}, refusal);
    }
    const std::vector<std::string> names = file.function_names();
    const std::string what =
        !found.objection.empty() ? found.objection
        : names.empty()          ? "it defines no method"
                        : fmt::format("no known problem has the method {}", fmt::join(names, " or "));
    if (path.from_folder) return stand_in(path, as_skipped, with_advice(what));
    throw FileError(
        "{0}: {1}{2}\n"
        "Name its problem with --problem, or judge it with --against REFERENCE and --where CONSTRAINT.\n"
        "To add its problem: `judge import STATEMENT --from {3}`, or `judge new NAME --from {3}`.",
        path.path.string(), what, found.objection.empty() ? catalogue_.suggest_method(names) : "",
        shell_quote(path.path.string()));
}

Submission Intake::as_accessory(const SolutionPath& path, std::string reason) const {
    Submission submission = stand_in(path, as_skipped, std::move(reason));
    submission.instead->accessory = true;
    return submission;
}

Submission Intake::stand_in(const SolutionPath& path, const std::optional<Findings>& findings,
                            std::string message) const {
    Result result{.problem = matcher_.named_problem(path),
                  .solution = path.path,
                  .variant = path.variant,
                  .skipped = !findings,
                  .accessory = path.is_litter,
                  .message = std::move(message)};
    if (findings) result.verdict = decide_verdict(*findings);
    if (findings && findings->judge_failed) result.doubts = doubts_without_verdict();
    return {.instead = std::move(result)};
}

}  // namespace gridjudge
