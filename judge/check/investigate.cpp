#include "check/investigate.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "check/reduce.h"
#include "check/written.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

constexpr double shrink_seconds = 6;
constexpr double known_wrong_shrink_seconds = 0.5;  // nobody is waiting to read those
constexpr const char* endless_recursion = "stack overflow: the recursion is endless or too deep";
constexpr std::size_t small_input_bytes = 4096;
constexpr std::size_t longest_shown_sequence = 300;

class Investigation {
public:
    Investigation(const Contestant& contestant, const Hit& hit, Result& result)
        : contestant_(contestant),
          suite_(contestant.suite()),
          problem_(suite_.problem()),
          hit_(hit),
          result_(result),
          seconds_(contestant.entrant().expected ? known_wrong_shrink_seconds : shrink_seconds),
          seen_{hit.fault, wire::Bytes(hit.batch->expected[hit.index]), hit.actual} {
        sequence_.add(hit.input());
    }

    void run(bool search) {
        const Verdict verdict = hit_.verdict();
        result_.verdict = hit_.build == Build::Checked ? Verdict::RE : verdict;
        const bool at_start = hit_.fault && hit_.fault->at_start;
        const bool wrong_or_crash = result_.verdict == Verdict::WA || result_.verdict == Verdict::RE;
        const bool endless =
            hit_.build == Build::Checked && contestant_.crash_report(*hit_.fault, false).stack_overflow;
        if (!at_start && !endless && (wrong_or_crash || hit_.fault->after_others)) {
            Probe probe(contestant_, hit_.build, verdict);
            if (confirm(probe) && wrong_or_crash) shrink(probe, search);
        }
        explain();
        describe();
    }

private:
    double seconds_left() const { return seconds_ - clock_.seconds(); }
    std::string_view last_input() const { return sequence_[sequence_.size() - 1]; }

    // A known-wrong solution failed as it should, on an input of megabytes. Nobody will read it, and unpacked
    // it would take more memory than all the rest of `regress`.
    bool is_routine_and_huge() const { return result_.ok() && last_input().size() > mib; }

    bool confirm(Probe& probe) {
        if (hit_.verdict() == Verdict::WA && !hit_.fault) trust_expected_ = check_expected();
        Observation alone = probe.observe(sequence_, seen_.expected);
        if (probe.shows_failure(alone)) {
            seen_ = std::move(alone);
            return true;
        }
        std::optional<Frames> sequence = find_failing_sequence(probe, hit_, 3);
        Observation again = sequence ? probe.observe(*sequence, seen_.expected) : Observation{};
        repeats_ = probe.shows_failure(again);
        if (!repeats_) return false;
        sequence_ = std::move(*sequence);
        seen_ = std::move(again);
        return true;
    }

    // Whether the reference, on its own, stands behind the expected answer. Only then can other inputs be
    // tried.
    bool check_expected() {
        const Reference* reference = suite_.reference();
        const wire::Bytes answer = reference != nullptr ? reference->answer_alone(hit_.input()) : "";
        if (answer.empty()) return reference != nullptr;
        if (suite_.accepts(hit_.input(), seen_.expected, answer)) return true;
        if (contestant_.entrant().is_reference && !hit_.batch->from_file) return false;
        if (!hit_.batch->from_file) {
            throw JudgeError(
                "the reference {} gives different answers to the same input ({}); does it keep state between "
                "calls?",
                reference->name(), hit_.batch->origin(hit_.index));
        }
        if (!contestant_.entrant().is_reference) {
            result_.remarks.push_back(
                fmt::format("the reference does not give this case's expected output either: it returns {}",
                            format_literal(problem_.output, unpack(problem_.output, answer)).substr(0, 200)));
        }
        return false;
    }

    void shrink(Probe& probe, bool search) {
        if (!trust_expected_ || sequence_.size() > longest_shown_sequence) return;
        if (is_routine_and_huge()) return;
        if (!contestant_.entrant().expected && !std::exchange(announced_, true)) {
            suite_.judge().progress.notice(
                fmt::format("{}: {} on case {} ({}); shrinking it", result_.solution,
                            long_name(result_.verdict), with_commas(hit_.case_number),
                            describe_input(problem_, hit_.input(), hit_.batch->origin(hit_.index))));
        }
        suite_.judge().progress.status(result_.solution + ": shrinking");
        probe.expect_ms(seen_.ms);
        cut_after_wrong_call(probe);
        adopt(probe, shrink_sequence(suite_, probe, sequence_, search && !contestant_.entrant().expected,
                                     seconds_left()));
        cut_after_wrong_call(probe);
    }

    void adopt(Probe& probe, Frames sequence) {
        if (sequence.bytes() == sequence_.bytes()) return;
        Observation seen = probe.observe(sequence);
        if (!probe.shows_failure(seen)) return;
        sequence_ = std::move(sequence);
        seen_ = std::move(seen);
    }

    void cut_after_wrong_call(Probe& probe) {
        if (!problem_.harness.is_design() || seen_.fault || problem_.has_checker) return;
        const std::size_t wrong =
            first_wrong_call(problem_.output, problem_.compare, unpack(problem_.output, seen_.expected),
                             unpack(problem_.output, seen_.actual));
        Value calls = unpack(problem_.input, last_input());
        calls.items.resize(std::min(calls.items.size(), wrong + 1));
        Frames shorter = sequence_.between(0, sequence_.size() - 1);
        shorter.add(pack(problem_.input, calls));
        if (!problem_.constraints.check(calls) && suite_.inputs().validator().decide(shorter).back())
            adopt(probe, std::move(shorter));
    }

    // A wrong answer, a crash or a hang may come from undefined behaviour, which the checked build can name.
    void explain() {
        if (hit_.build == Build::Checked) {
            crash_ = contestant_.crash_report(*seen_.fault, true);
            if (crash_.stack_overflow) seen_.fault->message = endless_recursion;
            return;
        }
        const bool small = sequence_.bytes().size() < small_input_bytes;
        const bool worth_asking = result_.verdict == Verdict::WA || result_.verdict == Verdict::RE ||
                                  (small && result_.verdict != Verdict::OLE);
        if (!worth_asking || !contestant_.build(Build::Checked)) return;
        Probe probe(contestant_, Build::Checked, Verdict::RE);
        if (small) probe.expect_small_input();
        Observation checked = probe.observe(sequence_);
        if (!checked.fault || !checked.reached) return;
        const CrashReport report = contestant_.crash_report(*checked.fault, true);
        if (!report.undefined_behaviour.empty()) {
            const bool at_start = checked.fault->at_start;
            result_.verdict = Verdict::RE;
            checked.expected = seen_.expected;
            seen_ = std::move(checked);
            repeats_ = trust_expected_ = true;
            if (!at_start && seconds_left() > 0) shrink(probe, false);
            crash_ = contestant_.crash_report(*seen_.fault, true);
        } else if (report.stack_overflow && small && result_.verdict != Verdict::RE) {
            // The optimiser turned an endless recursion into a loop, or removed it.
            result_.verdict = Verdict::RE;
            seen_.fault = Fault{Verdict::RE, endless_recursion};
            crash_.place = report.place;
        } else if (result_.verdict == Verdict::RE) {
            crash_.place = report.place;
        }
    }

    std::string message() const {
        std::string text = !crash_.undefined_behaviour.empty() ? crash_.undefined_behaviour
                           : seen_.fault                       ? seen_.fault->message
                                                               : "";
        const auto add = [&](const std::string& line) { text += (text.empty() ? "" : "\n") + line; };
        if (crash_.place)
            text = fmt::format("{}:{}: {}", result_.unit->files[crash_.place->file].name, crash_.place->line,
                               text);
        if (result_.verdict == Verdict::TLE && !seen_.fault->at_start && sequence_.size() == 1) {
            text += fmt::format(", on {}",
                                describe_input(problem_, hit_.input(), hit_.batch->origin(hit_.index)));
            if (hit_.input().size() >= small_input_bytes) {
                add(fmt::format("see how its time grows: judge bench {} --growth{}",
                                shell_quote(result_.solution), suite_.judge().settings.replay_flags));
            }
        }
        if (sequence_.size() > 1) {
            add(
                fmt::format("state carries over between calls: this input passes alone, but fails after {}; "
                            "reset global and static variables in each call",
                            counted(sequence_.size() - 1, "other")));
        }
        if (!repeats_)
            add("it did not fail when run again; look for uninitialised variables, randomness, threads or "
                "state kept between calls");
        return text;
    }

    void describe() {
        result_.message = message();
        if (is_routine_and_huge()) {
            result_.remarks.push_back("caught by " +
                                      describe_input(problem_, last_input(), hit_.batch->origin(hit_.index)));
            return;
        }
        Failure& failure = result_.failure.emplace();
        failure.input = unpack(problem_.input, last_input());
        if (seen_.expected.empty() && suite_.reference() != nullptr && last_input() != hit_.input()) {
            seen_.expected = suite_.reference()->answer_alone(last_input());
        }
        if (!seen_.expected.empty()) failure.expected = unpack(problem_.output, seen_.expected);
        if (!seen_.fault) failure.actual = unpack(problem_.output, seen_.actual);
        for (std::size_t i = 0; i + 1 < sequence_.size() && sequence_.size() <= longest_shown_sequence; ++i) {
            failure.preceded_by.push_back(unpack(problem_.input, sequence_[i]));
        }
        failure.origin = hit_.batch->origin(hit_.index);
        failure.case_number = hit_.case_number;
        if (last_input().size() < hit_.input().size())
            failure.shrunk_from = describe_size(problem_.input, unpack(problem_.input, hit_.input()));
        // A crashed process's prints end with the report of the crash.
        failure.prints = seen_.fault
                             ? seen_.prints.substr(0, seen_.prints.rfind(seen_.fault->log.substr(0, 100)))
                             : seen_.prints;
        if (const auto& place = crash_.place) {
            failure.line = {result_.unit->files[place->file].name, place->line,
                            std::string(line_at(*result_.unit, *place))};
        }
    }

    const Contestant& contestant_;
    const Suite& suite_;
    const Problem& problem_;
    const Hit& hit_;
    Result& result_;
    Stopwatch clock_;
    double seconds_;
    Frames sequence_;
    Observation seen_;
    CrashReport crash_;
    bool repeats_ = true;
    bool trust_expected_ = true;
    bool announced_ = false;
};

}  // namespace

void investigate(const Contestant& contestant, const Hit& hit, bool small_inputs_passed, Result& result) {
    Investigation(contestant, hit, result).run(!small_inputs_passed);
    save_failure(contestant.suite(), result);
}

void save_failure(const Suite& suite, Result& result) {
    if (result.ok()) return;
    Judge& judge = suite.judge();
    Failure& failure = *result.failure;
    const std::string name =
        fmt::format("{} of {}", long_name(result.verdict), fs::path(result.solution).filename().string());
    const std::string text = failure_as_cases(suite, failure, name);
    failure.saved_to = display_path(
        judge.cache.save(fmt::format("{}-{:08x}.txt", suite.problem().slug, hash_of(text) >> 32), text));
    failure.again = fmt::format("judge run {} --input {}{}", shell_quote(result.solution),
                                shell_quote(failure.saved_to), judge.settings.replay_flags);
    if (!judge.settings.keep) return;
    if (failure.expected) {
        failure.kept_in = display_path(keep_failure(suite, failure, name));
    } else {
        result.remarks.emplace_back(
            "not kept: a regression case needs an expected output, and no reference gave one");
    }
}

}  // namespace gridjudge
