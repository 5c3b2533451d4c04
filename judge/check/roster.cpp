#include "check/roster.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "check/identify.h"

namespace gridjudge {
namespace {

Entry stand_in(const Job& job, Verdict verdict, std::string message) {
    return {
        .instead = Result{
            .solution = job.path, .variant = job.variant, .verdict = verdict, .message = std::move(message)}};
}

Entry skipped(const Job& job, std::string message) {
    Entry entry = stand_in(job, Verdict::AC, std::move(message));
    entry.instead->skipped = true;
    return entry;
}

// A fault of one file, which need not stop the judging of others.
class FileError : public Error {
public:
    using Error::Error;
};

template <class Read>
auto about_file(const Job& job, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        const bool named = contains(error.what(), job.path.string());
        throw FileError(named ? error.what() : job.path.string() + ": " + error.what());
    }
}

}  // namespace

const Course& Roster::course(const Problem& problem, const std::string& code) {
    std::string key = problem.slug;
    for (const Signature& method : code.empty() ? std::vector<Signature>{} : problem.harness.methods())
        key += "/" + spelling(method);
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<Course>& known = courses_[key];
    if (!known) known = std::make_unique<Course>(judge_, problem, code);
    return *known;
}

const Course& Roster::course_by_signature(const SourceFile& source) {
    const fs::path& against = judge_.settings.against;
    const Harness harness = source.infer_harness(
        against.empty() ? std::vector<std::string>{} : SourceFile::read(against).function_names());
    return course(problem_from_harness(harness.first().name, harness),
                  source.solutions(harness).front().text + "\n");
}

Entry Roster::enter(const Job& job, bool many) {
    try {
        return enter_source(job, about_file(job, [&] { return SourceFile::read(job.path); }), many);
    } catch (const FileError& error) {
        if (!many) throw;
        return stand_in(job, Verdict::JE, error.what());
    }
}

Entry Roster::enter_source(const Job& job, const SourceFile& source, bool many) {
    const Settings& settings = judge_.settings;
    const std::string& named = job.problem.empty() ? settings.problem : job.problem;
    Identity identity;
    if (named.empty()) {
        identity = identify_problem(judge_.workspace, source, job.path);
    } else {
        identity.problem = judge_.workspace.problem(named);
        identity.fit = source.fit(identity.problem->harness);
    }
    // A folder's notes and headers count only if they hold a solution.
    const std::string ending = ascii_lower(job.path.extension().string());
    if (job.from_folder && (ending == ".md" || ending[1] == 'h') &&
        (identity.fit == Fit::None || !source.refusal().empty()))
        return {};

    const bool by_signature = settings.allow_unknown || !settings.against.empty() || !settings.where.empty();
    if (named.empty() && !settings.against.empty() && identity.fit != Fit::NameAndTypes &&
        source.refusal().empty())
        identity = {};
    if (!identity.tied.empty()) {
        throw FileError("{} fits several problems: {}; choose one with --problem", job.path.string(),
                        fmt::join(identity.tied, ", "));
    }
    if (!identity.problem && !source.refusal().empty()) {
        return job.from_folder ? skipped(job, source.refusal())
                               : stand_in(job, Verdict::CE, source.refusal());
    }
    if (!identity.problem && (!by_signature || (job.from_folder && settings.against.empty()))) {
        const std::vector<std::string> names = source.function_names();
        const std::string what =
            names.empty() ? "it defines no method"
                          : fmt::format("no known problem has the method {}", fmt::join(names, " or "));
        if (job.from_folder) return skipped(job, what);
        throw FileError(
            "{}: {}{}\nName its problem with --problem, or judge it with --against REFERENCE and --where "
            "CONSTRAINT.",
            job.path.string(), what, suggest_method(judge_.workspace, names));
    }
    Entry entry;
    entry.course = identity.problem ? &course(*identity.problem)
                   : many           ? about_file(job, [&] { return &course_by_signature(source); })
                                    : &course_by_signature(source);
    const Suite& suite = entry.course->suite;
    std::vector<Unit> units = about_file(job, [&] { return source.solutions(suite.problem().harness); });
    if (job.selected > units.size())
        throw FileError("{} has {}, so there is no #{}", job.path.string(), counted(units.size(), "solution"),
                        job.selected);
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (job.selected != 0 && job.selected != i + 1) continue;
        const std::string number = units.size() > 1 || job.selected != 0 ? fmt::format("#{}", i + 1) : "";
        const bool is_reference = i == 0 && job.variant == "solution" && settings.against.empty();
        entry.entrants.push_back({job.path.string() + number, job.variant.empty() ? "" : job.variant + number,
                                  std::make_shared<Unit>(std::move(units[i])), job.expected, job.may_be_slow,
                                  is_reference});
    }
    return entry;
}

Result judge_error(const Suite& suite, const Entrant& entrant, const std::string& message) {
    Result result = result_for(suite, entrant);
    result.verdict = Verdict::JE;
    result.message = message;
    return result;
}

void judge_each(Judge& judge, Roster& roster, const std::vector<Job>& jobs,
                const std::function<Result(const Course&, const Entrant&)>& judge_one,
                const std::function<void(const Result&)>& take) {
    std::mutex mutex;
    std::map<std::size_t, std::vector<Result>> waiting;
    std::size_t next = 0;
    parallel_for(jobs.size(), judge.settings.jobs, [&](std::size_t index) {
        Entry entry = roster.enter(jobs[index], jobs.size() > 1 || jobs[index].from_folder);
        std::vector<Result> results;
        if (entry.instead) results.push_back(std::move(*entry.instead));
        for (const Entrant& entrant : entry.entrants) {
            try {
                results.push_back(judge_one(*entry.course, entrant));
            } catch (const JudgeError& error) {
                results.push_back(judge_error(entry.course->suite, entrant, error.what()));
            }
        }
        const std::scoped_lock lock(mutex);
        waiting[index] = std::move(results);
        for (; waiting.contains(next); waiting.erase(next++)) {
            for (const Result& result : waiting[next]) take(result);
        }
        if (jobs.size() > 1) judge.progress.count(next + waiting.size(), jobs.size());
    });
}

}  // namespace gridjudge
