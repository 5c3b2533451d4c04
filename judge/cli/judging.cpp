#include "cli/judging.h"

#include <algorithm>

#include "base/error.h"
#include "process/confinement.h"

namespace gridjudge {

void mention_weak_confinement(Cache& cache, Progress& progress) {
    const ConfinementSupport& support = confinement_support();
    const std::string missing = support.missing();
    if (missing.empty()) return;
    cache.get(fmt::format("mentioned-{}-{}", support.landlock_version, support.seccomp),
              [&](const fs::path&) {
                  progress.notice(fmt::format(
                      "this kernel has no {}, so solutions are less confined; see `judge doctor`", missing));
                  return true;
              });
}

std::vector<SolutionPath> paths_to_judge(const Options& options, const Languages& languages) {
    std::vector<SolutionPath> paths = expand_paths(options.paths, languages);
    std::erase_if(paths, [&](const SolutionPath& path) {
        return path.from_folder && is_own_output(path.path, options.outputs, options.report.html);
    });
    for (SolutionPath& path : paths) {
        if (path.from_folder && path.skipped_because.empty() && is_report(path.path))
            path.skipped_because = "a report of the judge";
    }
    if (paths.empty()) throw Error("nothing was judged: there is no file here but the judge's own reports");
    return paths;
}

JudgingCommand::JudgingCommand(const Options& options, Console& console)
    : options_(options),
      console_(console),
      environment_(options, console),
      intake_(environment_.open_intake(options, console)),
      failure_files_(environment_.cache, options.failures),
      services_{console, failure_files_, options.jobs} {}

void JudgingCommand::begin(bool many) {
    ReportOptions report = options_.report;
    report.many = many || report.command == Command::Regress;
    report.stack_mib = options_.changes.stack_mib;
    if (report.command != Command::Regress) report.paths.assign(options_.paths.begin(), options_.paths.end());
    const Languages& languages = environment_.languages;
    for (const auto& language : languages.all())
        report.languages[language->names().solution_endings.front()] = language->names().language;
    report_ = open_report(report, console_);
    const auto is_in_first = [&](const std::string& path) {
        return &languages.language_of(path) == &languages.first();
    };
    if (options_.paths.empty() || std::ranges::any_of(options_.paths, is_in_first))
        languages.first().require_tools();
    mention_weak_confinement(environment_.cache, console_);
}

void JudgingCommand::add(Result result) {
    if (options_.report.scores && !result.skipped && result.verdict == Verdict::CE) result.score = Score{};
    report_->add(result);
    judged_ += result.skipped ? 0 : 1;
    const bool judge_failed = !result.skipped && result.verdict == Verdict::JE;
    status_ = std::max(status_, judge_failed ? 2 : result.satisfies(options_.report.strict) ? 0 : 1);
}

int JudgingCommand::finish() {
    console_.count(0, 0);
    report_->finish();
    failure_files_.require_all_written();
    if (judged_ == 0) throw Error("nothing was judged: no file here is a solution to a known problem");
    return status_;
}

int JudgingCommand::judge_each(const std::vector<SolutionPath>& paths, const JudgeOne& judge_one) {
    const Shard& shard = options_.shard;
    const std::vector<SolutionPath> own = paths_of_shard(paths, shard, environment_.languages);
    if (own.empty())
        throw Error("shard {}/{} has nothing to judge: there are only {} files; use fewer shards",
                    shard.index + 1, shard.count, paths.size());
    begin(are_many(paths));
    gridjudge::judge_each(intake_, own, services_, judge_one, [&](const Result& result) { add(result); });
    return finish();
}

int JudgingCommand::judge_together(const std::vector<SolutionPath>& paths, const JudgeAll& judge_all) {
    const std::vector<Submission> submissions = take_in_together(intake_, paths);
    begin(submissions.size() > 1 || (!submissions.empty() && submissions[0].solutions.size() > 1));
    for (const Submission& submission : submissions) {
        for (const Result& result : gridjudge::judge_together(submission, judge_all)) add(result);
    }
    return finish();
}

std::vector<SolutionPath> JudgingCommand::paths_or_variants(bool with_brute_force) const {
    if (!options_.paths.empty()) return paths();
    const std::string& problem = options_.intake.problem;
    if (problem.empty())
        throw Error("name a solution file, or take a problem's own variants with --problem P");
    std::vector<SolutionPath> variants = variant_paths(catalogue(), problem);
    std::erase_if(variants, [&](const SolutionPath& path) {
        return path.expected || (path.pace == Pace::MayBeSlow && !with_brute_force);
    });
    if (variants.empty())
        throw Error("{} has no solutions yet; add one with `judge submit FILE --save solution`", problem);
    return variants;
}

}  // namespace gridjudge
