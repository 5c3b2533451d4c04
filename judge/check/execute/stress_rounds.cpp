#include "check/execute/stress_rounds.h"

#include <fmt/format.h>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <utility>

#include "base/text.h"
#include "check/execute/inspection_run.h"
#include "inputs/draw/many_draws.h"

namespace gridjudge {
namespace {

constexpr std::uint64_t opening_rounds = 4;
constexpr std::uint64_t most_empty_rounds = 40;
constexpr double slow_reference_seconds = 0.25;  // in one round, on inputs of about one size

// Rounds begin short and tiny, so that the commonest bugs show at once and small, and then mix in larger
// sizes.
std::vector<Draw> draws_of_round(const GeneratedCases& generated, std::uint64_t round) {
    const int most = generated.size();
    Random random(generated.settings().seed, ~round);
    const auto spread = [&](std::initializer_list<int> sizes, double cases, double elements) {
        std::vector<Draw> draws;
        for (const int wanted : sizes) {
            const int size = std::clamp(wanted, 1, most);
            draws.push_back({size, static_cast<std::size_t>(
                                       std::clamp(elements / generated.elements_at(size), 2.0, cases))});
        }
        return draws;
    };
    if (round == 0) return spread({1, 2, 3, 4}, 60, 1e5);
    if (round < opening_rounds) return spread({3, 4, 5, 6, 8}, static_cast<double>(50 << (2 * round)), 1e6);
    if (generated.settings().size)
        return spread({most / 3 + 1, most / 2, most / 2 + 1, most - most / 4, most}, 12'000, 6e5);
    if (round % 4 < 2 || most <= 12) return spread({4, 5, 6, 8, 12}, 10'000, 5e5);
    if (round % 4 == 2) return spread({16, random.between(17, 40), random.between(41, 130)}, 4'000, 8e5);
    // The largest size grows from one such round to the next, and a slow reference drops out on the way.
    const int ceiling = static_cast<int>(
        std::min<std::int64_t>(most, std::int64_t{128} << std::min<std::uint64_t>(round * 3 / 4, 30)));
    return spread({random.between(1, ceiling), ceiling}, 2'000, 1.5e6);
}

Sample sample_of_round(const Batch& batch, std::uint64_t round) {
    // An inspection is some forty times slower, so of the large rounds it sees only a few.
    if (batch.inputs.bytes().size() / batch.size() > 16 << 10)
        return Sample::at(batch, std::vector<std::uint32_t>(round % 16 == 15 ? 1 : 0, batch.size() - 1));
    return Sample::at(batch, round < opening_rounds ? spread_over(batch, 400, 64 << 10)
                                                    : spread_over(batch, 100, 16 << 10));
}

// Fresh megabytes for each round would cost a page fault for every few dozen cases. So the last round's serve
// again, unless a failure or a history still holds them.
std::shared_ptr<Batch> empty_batch_after(const std::shared_ptr<Batch>& last) {
    auto batch = std::make_shared<Batch>();
    if (last.use_count() == 1) std::swap(batch->inputs, last->inputs);
    batch->inputs.clear();
    return batch;
}

struct Round {
    std::uint64_t number = 0;
    std::uint64_t cases_before = 0;
    std::shared_ptr<const Batch> batch;
    Sample sample;
};

// One job's processes for one solution.
struct SolutionRuns {
    SolutionRuns(const Specification& specification, const SolutionBuilds& builds)
        : answers(specification, builds.judged()), starts_afresh(!builds.judged().slow_to_start) {
        for (const Executable& executable : builds.inspected()) {
            if (executable.build) inspections.emplace_back(specification, executable);
        }
    }

    AnswerRun answers;
    bool starts_afresh;  // in each round, which then goes the same whichever job takes it
    std::deque<InspectionRun> inspections;
};

class StressRounds {
public:
    StressRounds(const Specification& specification, const GeneratedCases& generated,
                 const std::vector<const SolutionBuilds*>& solutions, const StressBudget& budget,
                 Progress& progress, const GuidedCases& guided)
        : specification_(specification),
          generated_(generated),
          solutions_(solutions),
          guided_(guided),
          progress_(progress),
          shard_(budget.shard),
          generators_(generated.drawing_generators()),
          seconds_(budget.seconds.value_or(HUGE_VAL)),
          case_limit_(budget.cases ? shard_.end(*budget.cases) - shard_.begin(*budget.cases) : UINT64_MAX),
          tallies_(solutions.size()) {}

    std::vector<StressTally> run(unsigned jobs) {
        parallel_for(jobs, jobs, [&](std::size_t) {
            try {
                work();
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                abandoned_ = true;
                turn_changed_.notify_all();
                throw;
            }
        });
        if (offered_ == 0) generated_.fail_for_lack_of_inputs();
        return std::move(tallies_);
    }

private:
    // Whether this round can still matter to this solution. One before a failure always does, whatever the
    // clock says.
    bool wanted(std::size_t which, std::uint64_t round) {
        const std::scoped_lock lock(mutex_);
        const StressTally& tally = tallies_[which];
        const bool yet_to_start = tally.cases == 0 && round <= 2 * opening_rounds;
        return !abandoned_ &&
               (tally.failed ? round < tally.failed_round : yet_to_start || clock_.seconds() < seconds_);
    }

    bool wanted_by_any(std::uint64_t round) {
        for (std::size_t which = 0; which < solutions_.size(); ++which) {
            if (wanted(which, round)) return true;
        }
        return false;
    }

    // Rounds take their case numbers in order. Returns how many cases precede this one, after cutting it to
    // the budget.
    std::uint64_t claim_cases(std::uint64_t round, Batch& batch) {
        std::unique_lock lock(mutex_);
        turn_changed_.wait(lock, [&] { return turn_ == round || abandoned_; });
        const std::uint64_t before = offered_;
        if (const std::uint64_t left = case_limit_ - before; batch.size() > left) {
            batch.inputs = batch.inputs.between(0, left);
            if (!batch.expected.empty()) batch.expected = batch.expected.between(0, left);
        }
        empty_rounds_ = batch.size() == 0 ? empty_rounds_ + 1 : 0;
        offered_ += batch.size();
        ++turn_;
        exhausted_ = offered_ == case_limit_ ||
                     empty_rounds_ > (offered_ == 0 ? 2 * opening_rounds + 1 : most_empty_rounds);
        turn_changed_.notify_all();
        return before;
    }

    // A slight skew shows only at the largest size, which other inputs reach late.
    void add_many_draws(std::uint64_t round, Batch& batch) const {
        const auto many = std::ranges::find(generators_, many_draws_shape.name, &Generator::shape);
        if (many != generators_.end())
            generated_.add_draw({*many}, {generated_.size(), many_draws_shape.variations}, round, false,
                                batch);
    }

    // A round that no solution wants any longer is left unfinished.
    void add_inputs(std::uint64_t round, Batch& batch) {
        const std::uint64_t stream = round * shard_.count + shard_.index;
        for (const Draw& draw : draws_of_round(generated_, round)) {
            if (!wanted_by_any(round)) return;
            generated_.add_draw(generators_, draw, stream, draw.size > 130, batch);
        }
        if (round % 4 == 1) add_many_draws(stream, batch);
        generated_.order_by_cost(batch);
    }

    void work() {
        const std::unique_ptr<Answerer> answerer = specification_.oracle.answerer();
        std::deque<SolutionRuns> runs;
        for (const SolutionBuilds* builds : solutions_) runs.emplace_back(specification_, *builds);
        std::shared_ptr<Batch> batch;
        while (!exhausted_ && wanted_by_any(next_round_)) {
            const std::uint64_t number = next_round_++;
            batch = empty_batch_after(batch);
            add_inputs(number, *batch);
            answerer->renew(slow_reference_seconds);
            const auto complete = [&] { answerer->complete(*batch, [&] { return wanted_by_any(number); }); };
            // Inputs that the reference rules out get no number, and those past the budget need no answer.
            if (answerer->rules_out_inputs()) complete();
            const std::uint64_t before = claim_cases(number, *batch);
            if (batch->size() == 0) continue;
            if (!answerer->rules_out_inputs()) complete();
            const Round round{number, before, batch, sample_of_round(*batch, number)};
            for (std::size_t which = 0; which < runs.size(); ++which) run_round(which, round, runs[which]);
        }
        const std::scoped_lock lock(mutex_);
        for (std::size_t which = 0; which < runs.size(); ++which) {
            std::ranges::move(runs[which].answers.slowest(), std::back_inserter(tallies_[which].slowest));
            tallies_[which].excused += runs[which].answers.excused();
            tallies_[which].reach.extend(runs[which].answers.reach());
            for (const InspectionRun& inspection : runs[which].inspections) {
                if (inspection.overflow()) tallies_[which].overflow = inspection.overflow();
            }
        }
    }

    std::optional<FailedCase> run_guided(std::size_t which, const Round& round, SolutionRuns& runs) {
        const KeepGoing keep_going = [&] { return wanted(which, round.number); };
        const std::unique_ptr<Stage> stage = guided_(which, round.number, keep_going);
        std::optional<FailedCase> failed;
        for (std::size_t i = 0; stage && i < stage->batch_count() && !failed; ++i) {
            failed = runs.answers.run(stage->batch(i), 0, keep_going);
            for (InspectionRun& inspection : runs.inspections) {
                if (!failed) failed = inspection.run(stage->sample(i), 0, keep_going);
            }
        }
        if (failed) failed->case_number = round.cases_before + round.batch->size();
        return failed;
    }

    void run_round(std::size_t which, const Round& round, SolutionRuns& runs) {
        StressTally& tally = tallies_[which];
        AnswerRun& answers = runs.answers;
        std::uint64_t cases = answers.cases();
        std::uint64_t compared = answers.compared();
        const auto keep_going = [&] {
            {
                const std::scoped_lock lock(mutex_);
                tally.cases += answers.cases() - std::exchange(cases, answers.cases());
                tally.compared += answers.compared() - std::exchange(compared, answers.compared());
            }
            return wanted(which, round.number);
        };
        answers.renew();
        if (runs.starts_afresh) answers.executor().restart();
        std::optional<FailedCase> failed = answers.run(round.batch, round.cases_before, keep_going);
        const bool still_wanted = keep_going();
        for (InspectionRun& inspection : runs.inspections) {
            if (!still_wanted || failed || inspection.abandoned() >= 3) continue;
            inspection.renew();
            failed = inspection.run(round.sample, round.cases_before, keep_going);
        }
        if (still_wanted && !failed && guided_) failed = run_guided(which, round, runs);
        if (runs.starts_afresh) answers.forget_history();

        const std::scoped_lock lock(mutex_);
        if (failed && round.number < tally.failed_round) {
            tally.failed = std::move(failed);
            tally.failed_round = round.number;
        }
        tally.peak_kib = std::max(tally.peak_kib, answers.executor().consumption().peak_kib);
        progress_.status(fmt::format("{} in {:.0f} s", counted(tally.cases, "case"), clock_.seconds()));
    }

    const Specification& specification_;
    const GeneratedCases& generated_;
    const std::vector<const SolutionBuilds*>& solutions_;
    const GuidedCases& guided_;
    Progress& progress_;
    Shard shard_;
    std::vector<Generator> generators_;
    double seconds_;
    std::uint64_t case_limit_;
    Stopwatch clock_;
    std::atomic<std::uint64_t> next_round_ = 0;
    std::atomic<bool> exhausted_ = false;
    std::mutex mutex_;
    std::condition_variable turn_changed_;
    std::uint64_t turn_ = 0;
    std::uint64_t offered_ = 0;
    std::uint64_t empty_rounds_ = 0;  // in a row
    bool abandoned_ = false;
    std::vector<StressTally> tallies_;
};

}  // namespace

std::vector<StressTally> run_stress_rounds(const Specification& specification,
                                           const GeneratedCases& generated,
                                           const std::vector<const SolutionBuilds*>& solutions,
                                           const StressBudget& budget, unsigned jobs, Progress& progress,
                                           const GuidedCases& guided) {
    return StressRounds(specification, generated, solutions, budget, progress, guided).run(jobs);
}

}  // namespace gridjudge
