#include "check/prepared_problem.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/error.h"

namespace gridjudge {
namespace {

std::shared_ptr<const Problem> with_settings(Problem problem, const ProblemSettings& settings) {
    problem.time_limit_ms = settings.time_limit_ms.value_or(problem.time_limit_ms);
    problem.memory_limit_mib = settings.memory_limit_mib.value_or(problem.memory_limit_mib);
    try {
        problem.constraints.add_where(settings.where);
    } catch (const Constraints::Fault& fault) {
        throw Error("--where '{}': at column {}, {}", settings.where[fault.index], fault.offset + 1,
                    fault.message);
    }
    return std::make_shared<Problem>(std::move(problem));
}

Limits limits_of(const Problem& problem, const ProblemSettings& settings) {
    return {static_cast<double>(problem.time_limit_ms), static_cast<std::size_t>(problem.memory_limit_mib),
            static_cast<std::size_t>(settings.stack_mib.value_or(problem.memory_limit_mib))};
}

// A reference may call its method something else, as long as the types agree.
std::shared_ptr<const Code> read_reference(const SolutionFile& file, const Harness& harness) {
    if (file.fit(harness) == Fit::None && file.refusal().empty()) {
        const Harness own = file.infer_harness({});
        if (own.has_types_of(harness)) return file.solutions(own).front();
    }
    return file.solutions(harness).front();
}

std::unique_ptr<Reference> reference_of(const Problem& stated, const Problem& problem,
                                        const std::optional<ProblemFiles>& files, const fs::path& against,
                                        const Languages& languages) {
    const bool own = against.empty();
    if (own && (!files || files->reference.empty())) return nullptr;
    // Limits that the command line tightens are for the solution. A problem's own reference must finish every
    // input, so it gets ample room; one from --against is let off at the usual limit.
    const double time_ms = std::max(stated.time_limit_ms, problem.time_limit_ms);
    const auto memory_mib =
        2 * static_cast<std::size_t>(std::max(stated.memory_limit_mib, problem.memory_limit_mib));
    const Limits limits{own ? std::max(5 * time_ms, 5000.0) : time_ms, memory_mib, memory_mib, false};
    const auto file = languages.read(own ? fs::path(display_path(files->reference)) : against);
    return std::make_unique<Reference>(problem, read_reference(*file, problem.harness), limits,
                                       own ? Pace::MustFinish : Pace::MayBeSlow);
}

// Null if the problem has none.
std::unique_ptr<SupportProgram> support_of(const Problem& problem, const std::optional<ProblemFiles>& files,
                                           fs::path ProblemFiles::* which, Role role,
                                           const Languages& languages) {
    if (!files || (*files.*which).empty()) return nullptr;
    return std::make_unique<SupportProgram>(problem, [&files, which, role, &languages] {
        return languages.first().read_support(role, display_path(*files.*which), files->include_folders);
    });
}

std::vector<Assumption> assumptions_of(const Problem& problem, bool has_manifest, const Reference* reference,
                                       const std::string& characters) {
    if (has_manifest) return default_ranges(problem, "", false);
    return default_ranges(problem, reference != nullptr ? reference->code().characters() : characters, true);
}

}  // namespace

PreparedProblem::PreparedProblem(const Problem& stated, Sources sources, const ProblemSettings& changes,
                                 const CaseSettings& cases, const Languages& languages, Cache& cache,
                                 Progress& progress)
    : stated_(stated),
      problem_(with_settings(stated, changes)),
      files_(std::move(sources.files)),
      oracle_(*problem_, reference_of(stated_, *problem_, files_, changes.against, languages),
              support_of(*problem_, files_, &ProblemFiles::checker, Role::Checker, languages)),
      space_(*problem_, stated_.constraints,
             assumptions_of(*problem_, files_.has_value(), oracle_.reference(), sources.characters),
             {support_of(*problem_, files_, &ProblemFiles::generators, Role::Generators, languages),
              support_of(*problem_, files_, &ProblemFiles::validator, Role::Validator, languages)}),
      specification_{*problem_, limits_of(*problem_, changes), space_, oracle_},
      written_(specification_, stated_, files_ ? files_->cases : std::vector<fs::path>{}),
      generated_(specification_, cases),
      corpus_(specification_, written_, generated_, cache, progress) {}

std::vector<std::string> PreparedProblem::remarks() const {
    std::vector<std::string> texts;
    for (const Assumption& assumption : space_.assumptions()) {
        if (std::ranges::find(texts, assumption.text) == texts.end()) texts.push_back(assumption.text);
    }
    if (texts.empty()) return {};
    return {fmt::format("assumed by default: {}; state other ranges with --where", fmt::join(texts, "; "))};
}

}  // namespace gridjudge
