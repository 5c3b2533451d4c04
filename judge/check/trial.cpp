#include "check/trial.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "inputs/shrink/cells.h"

namespace gridjudge {
namespace {

constexpr std::size_t kept_history_bytes = 8 * mib;
constexpr std::size_t kept_history_batches = 1000;
constexpr std::size_t retimed_cases = 3;
constexpr std::uint64_t usual_stack_kib = 8 << 10;

// No recursion that ends needs the checked build's gigabyte of stack for such an input. The fast build may
// well pass it: an optimiser is free to remove an endless recursion.
bool is_tiny(const Type& type, std::string_view input) {
    return input.size() <= 256 && largest_integer(type, unpack(type, input)) <= 1000;
}

}  // namespace

Trial::Trial(const Contestant& contestant, Build build, std::stop_token stop)
    : contestant_(contestant),
      build_(build),
      stop_(std::move(stop)),
      runner_(contestant.runner(build, contestant.limits(build), stop_)),
      patience_(contestant.suite().problem().input) {
    renew();
}

void Trial::renew() {
    spending_ = {.per_size = 0.25};
    std::ranges::move(std::exchange(slowest_, {}), std::back_inserter(earlier_slowest_));
    std::ranges::sort(earlier_slowest_, std::greater(), &Timed::ns);
    earlier_slowest_.resize(std::min(earlier_slowest_.size(), 3 * retimed_cases));
}

std::vector<Trial::Timed> Trial::slowest() const {
    std::vector<Timed> all = earlier_slowest_;
    all.insert(all.end(), slowest_.begin(), slowest_.end());
    return all;
}

void Trial::forget_history() {
    history_.clear();
    history_bytes_ = 0;
}

void Trial::remember(const std::shared_ptr<const Batch>& batch) {
    history_.push_back(batch);
    history_bytes_ += batch->inputs.bytes().size();
    while ((history_bytes_ > kept_history_bytes || history_.size() > kept_history_batches) &&
           history_.size() > 2) {
        history_bytes_ -= history_[1]->inputs.bytes().size();
        history_.erase(history_.begin() + 1);
    }
}

std::optional<Hit> Trial::run(const std::shared_ptr<const Batch>& whole, std::uint64_t before,
                              const std::function<bool()>& keep_going) {
    const std::shared_ptr<const Batch> batch =
        build_ == Build::Fast ? whole : std::make_shared<Batch>(whole->select(whole->checked));
    std::optional<Hit> hit;
    for (std::size_t next = 0;
         next < batch->size() && !hit && !stop_.stop_requested() && (!keep_going || keep_going());) {
        if (contestant_.entrant().may_be_slow) {
            const std::size_t start = next;
            patience_.run_some(runner_, batch->inputs, next, spending_,
                               [&](std::size_t first, Outcome outcome) {
                                   hit = judge_outcome(batch, first, std::move(outcome));
                               });
            next = std::max(next, start + 1);
            continue;
        }
        Outcome outcome = runner_.run(batch->inputs, next, batch->size());
        const std::size_t done = outcome.outputs.size() + (outcome.fault ? 1 : 0);
        hit = judge_outcome(batch, std::exchange(next, next + done), std::move(outcome));
    }
    if (!hit) {
        remember(batch);
        return std::nullopt;
    }
    hit->case_number = before + 1 + (build_ == Build::Fast ? hit->index : whole->checked[hit->index]);
    hit->history.assign(history_.begin(), history_.end());
    return hit;
}

std::optional<Hit> Trial::judge_outcome(const std::shared_ptr<const Batch>& batch, std::size_t first,
                                        Outcome latest) {
    Outcome& outcome = last_outcome_ = std::move(latest);
    const std::size_t answered = outcome.outputs.size();
    if (build_ == Build::Checked) {
        if (!outcome.fault) return std::nullopt;
        const CrashReport report = contestant_.crash_report(*outcome.fault, false);
        const bool endless = report.stack_overflow &&
                             is_tiny(contestant_.suite().problem().input, batch->inputs[first + answered]);
        if (endless || !report.undefined_behaviour.empty()) {
            return Hit{build_, batch, first + answered, std::move(outcome.fault)};
        }
        ++abandoned_;
        return std::nullopt;
    }
    const std::optional<std::size_t> wrong = contestant_.suite().first_wrong(*batch, first, outcome.outputs);
    for (std::size_t i = 0; i < (wrong ? *wrong + 1 : answered); ++i) {
        ++cases_;
        compared_ += batch->expected[first + i].empty() ? 0 : 1;
        if (slowest_.size() == retimed_cases && outcome.call_ns[i] <= slowest_.back().ns) continue;
        if (slowest_.size() == retimed_cases) slowest_.pop_back();
        slowest_.push_back(
            {outcome.call_ns[i], wire::Bytes(batch->inputs[first + i]), batch->origin(first + i)});
        std::ranges::sort(slowest_, std::greater(), &Timed::ns);
    }
    if (wrong) return Hit{build_, batch, first + *wrong, std::nullopt, wire::Bytes(outcome.outputs[*wrong])};
    if (!outcome.fault) return std::nullopt;
    ++cases_;
    return Hit{build_, batch, first + answered, std::move(outcome.fault)};
}

void record_worst_time(const Problem& problem, Runner& runner, std::vector<Trial::Timed> slowest,
                       Result& result) {
    std::ranges::sort(slowest, std::greater(), &Trial::Timed::ns);
    const Trial::Timed* worst = nullptr;
    std::uint64_t worst_ns = 0;
    for (const Trial::Timed& timed : slowest) {
        std::uint64_t ns = timed.ns;
        const int reruns = result.verdict != Verdict::AC ? 0 : ns < 50'000'000 ? 2 : 1;
        for (int rerun = 0; rerun < reruns && ns > worst_ns; ++rerun) {
            if (const Outcome again = runner.run_one(timed.input); !again.fault)
                ns = std::min(ns, again.call_ns.at(0));
        }
        if (worst != nullptr && ns <= worst_ns) continue;
        worst = &timed;
        worst_ns = ns;
    }
    if (worst == nullptr) return;
    result.max_ms = static_cast<double>(worst_ns) * 1e-6;
    result.slowest = describe_input(problem, worst->input, worst->origin);
}

void record_usage(const Contestant& contestant, Trial& trial, Result& result) {
    const Suite& suite = contestant.suite();
    Runner& runner = trial.runner();
    record_worst_time(suite.problem(), runner, trial.slowest(), result);
    if (runner.peak_kib() > 0) result.peak_kib = runner.peak_kib();
    if (result.verdict != Verdict::AC) return;

    if (result.max_ms > suite.limits().time_ms / 2) {
        result.remarks.push_back(fmt::format("close to the time limit: {:.0f} of {:.0f} ms", *result.max_ms,
                                             suite.limits().time_ms));
    }
    if (runner.stack_kib() > usual_stack_kib) {
        result.remarks.push_back(fmt::format("uses {} MiB of stack; elsewhere the usual limit is 8 MiB",
                                             runner.stack_kib() >> 10));
    }
    if (runner.leaked())
        result.remarks.emplace_back("leaks memory from call to call, so its process was restarted when full");
}

std::string describe_input(const Problem& problem, std::string_view input, const std::string& origin) {
    // A long run of calls is not unpacked only to be counted.
    const std::string size = problem.harness.is_design()
                                 ? counted(wire::Reader(input).count() - 1, "call")
                                 : describe_size(problem.input, unpack(problem.input, input));
    return origin.substr(0, origin.find(", seed")) + (size.empty() ? "" : ", " + size);
}

}  // namespace gridjudge
