#include "cli/judging.h"

#include <algorithm>

#include "base/error.h"
#include "process/confinement.h"

namespace gridjudge {
namespace {

// Once for each cache, so that it is heard but does not nag.
void mention_weak_confinement(Judge& judge) {
    const ConfinementSupport& support = confinement_support();
    if (support.landlock_version > 0 && support.seccomp) return;
    const std::string missing = support.seccomp                ? "Landlock"
                                : support.landlock_version > 0 ? "seccomp"
                                                               : "Landlock or seccomp";
    judge.cache.get(
        fmt::format("mentioned-{}-{}", support.landlock_version, support.seccomp), [&](const fs::path&) {
            judge.progress.notice(fmt::format(
                "this kernel has no {}, so solutions are less confined; see `judge doctor`", missing));
            return true;
        });
}

}  // namespace

void Sitting::begin(bool many) {
    ReportOptions report = options_.report;
    report.many = many || report.command == Command::Regress;
    const Workspace& workspace = judge_.workspace;
    report.repro_context = {workspace.shipped(), judge_.settings.stack_mib, [&](const Problem& problem) {
                                return read_support_unit(
                                    workspace.find("cases/" + problem.slug + "/checker.cpp"),
                                    {workspace.root() / "generators", workspace.shipped() / "generators"});
                            }};
    report_ = open_report(report, console_);
    try {
        judge_.compiler.toolchain();
    } catch (const JudgeError&) {  // NOLINT(bugprone-empty-catch): a broken compiler is each solution's JE
    }
    mention_weak_confinement(judge_);
}

void Sitting::add(const Result& result) {
    report_->add(result);
    if (result.skipped) return;
    ++judged_;
    status_ = std::max(status_, result.verdict == Verdict::JE ? 2 : result.ok() ? 0 : 1);
}

int Sitting::finish() {
    console_.count(0, 0);
    console_.status("");
    report_->finish();
    if (judged_ == 0) throw Error("nothing was judged: no file here is a solution to a known problem");
    return status_;
}

int Sitting::judge_each(std::vector<Job> jobs,
                        const std::function<Result(const Course&, const Entrant&)>& judge_one) {
    const bool many = jobs.size() > 1 || jobs.at(0).from_folder;
    const Shard& shard = options_.settings.shard;
    const std::size_t total = jobs.size();
    jobs = std::vector(jobs.begin() + static_cast<std::ptrdiff_t>(shard.begin(total)),
                       jobs.begin() + static_cast<std::ptrdiff_t>(shard.end(total)));
    if (jobs.empty())
        throw Error("shard {}/{} has nothing to judge: there are only {} files; use fewer shards",
                    shard.index + 1, shard.count, total);
    begin(many);
    gridjudge::judge_each(judge_, roster_, jobs, judge_one, [&](const Result& result) { add(result); });
    return finish();
}

int Sitting::judge_together(
    const std::vector<Job>& jobs,
    const std::function<std::vector<Result>(const Course&, const std::vector<Entrant>&)>& judge_all) {
    std::vector<Entry> entries;
    std::size_t count = 0;
    for (const Job& job : jobs) {
        Entry entry = roster_.enter(job, jobs.size() > 1 || job.from_folder);
        count += entry.entrants.size() + (entry.instead ? 1 : 0);
        if (entry.course != nullptr && !entries.empty() && entries.back().course == entry.course) {
            std::ranges::move(entry.entrants, std::back_inserter(entries.back().entrants));
        } else if (entry.course != nullptr || entry.instead) {
            entries.push_back(std::move(entry));
        }
    }
    begin(count > 1);
    for (const Entry& entry : entries) {
        std::vector<Result> results;
        try {
            results = entry.instead ? std::vector{*entry.instead} : judge_all(*entry.course, entry.entrants);
        } catch (const JudgeError& error) {
            for (const Entrant& entrant : entry.entrants)
                results.push_back(judge_error(entry.course->suite, entrant, error.what()));
        }
        for (const Result& result : results) add(result);
    }
    return finish();
}

std::vector<Job> Sitting::jobs_or_variants(bool with_brute_force) {
    if (!options_.paths.empty()) return jobs_for_paths(options_.paths);
    if (options_.settings.problem.empty())
        throw Error("name a solution file, or take a problem's own variants with --problem P");
    std::vector<Job> jobs = jobs_for_problem(judge_.workspace, options_.settings.problem);
    std::erase_if(jobs,
                  [&](const Job& job) { return job.expected || (job.may_be_slow && !with_brute_force); });
    if (jobs.empty())
        throw Error("{} has no solutions yet; add one with `judge submit FILE --save solution`",
                    options_.settings.problem);
    return jobs;
}

}  // namespace gridjudge
