#include "check/stress.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <deque>

#include "base/clock.h"
#include "base/error.h"
#include "base/text.h"
#include "check/draws.h"
#include "check/investigate.h"

namespace gridjudge {
namespace {

constexpr std::uint64_t opening_rounds = 4;
constexpr double slow_reference_seconds = 0.25;  // in one round, on inputs of about one size

// Rounds begin short and tiny, so that the commonest bugs show at once and small, and then mix in larger
// sizes.
std::vector<Draw> draws_of_round(const Suite& suite, std::uint64_t round) {
    const int most = suite.size();
    Random random(suite.judge().settings.seed, ~round);
    const auto spread = [&](std::initializer_list<int> sizes, double cases, double elements) {
        std::vector<Draw> draws;
        for (const int wanted : sizes) {
            const int size = std::clamp(wanted, 1, most);
            draws.push_back({size, static_cast<std::size_t>(
                                       std::clamp(elements / elements_at(suite, size), 2.0, cases))});
        }
        return draws;
    };
    if (round == 0) return spread({1, 2, 3, 4}, 60, 1e5);
    if (round < opening_rounds) return spread({3, 4, 5, 6, 8}, static_cast<double>(50 << (2 * round)), 1e6);
    if (suite.judge().settings.size)
        return spread({most / 3 + 1, most / 2, most / 2 + 1, most - most / 4, most}, 12'000, 6e5);
    if (round % 4 < 2 || most <= 12) return spread({4, 5, 6, 8, 12}, 10'000, 5e5);
    if (round % 4 == 2) return spread({16, random.between(17, 40), random.between(41, 130)}, 4'000, 8e5);
    // The largest size grows from one such round to the next, and a slow reference drops out on the way.
    const int ceiling = static_cast<int>(
        std::min<std::int64_t>(most, std::int64_t{128} << std::min<std::uint64_t>(round * 3 / 4, 30)));
    return spread({random.between(1, ceiling), ceiling}, 2'000, 1.5e6);
}

// What is known of one solution across all rounds.
struct Standing {
    std::uint64_t cases = 0;
    std::uint64_t compared = 0;
    std::optional<Hit> hit;
    std::uint64_t hit_round = UINT64_MAX;
    std::vector<Trial::Timed> slowest;
    std::uint64_t peak_kib = 0;
};

class StressRun {
public:
    StressRun(const Suite& suite, std::vector<const Contestant*> contestants, const StressBudget& budget)
        : suite_(suite),
          shard_(suite.judge().settings.shard),
          generators_(drawing_generators(suite)),
          contestants_(std::move(contestants)),
          seconds_(budget.seconds.value_or(HUGE_VAL)),
          case_limit_(budget.cases ? shard_.end(*budget.cases) - shard_.begin(*budget.cases) : UINT64_MAX),
          standings_(contestants_.size()) {}

    std::vector<Standing> run() {
        parallel_for(suite_.judge().settings.jobs, suite_.judge().settings.jobs, [&](std::size_t) {
            try {
                work();
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                abandoned_ = true;
                turn_changed_.notify_all();
                throw;
            }
        });
        if (offered_ == 0) fail_for_lack_of_inputs(suite_);
        return std::move(standings_);
    }

    double seconds() const { return clock_.seconds(); }

private:
    // Whether this round can still matter to this solution. One before a failure always does, whatever the
    // clock says.
    bool wanted(std::size_t which, std::uint64_t round) {
        const std::scoped_lock lock(mutex_);
        const Standing& standing = standings_[which];
        const bool yet_to_start = standing.cases == 0 && round <= 2 * opening_rounds;
        return !abandoned_ &&
               (standing.hit ? round < standing.hit_round : yet_to_start || clock_.seconds() < seconds_);
    }

    bool wanted_by_any(std::uint64_t round) {
        for (std::size_t which = 0; which < contestants_.size(); ++which) {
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
        if (batch.size() > case_limit_ - before) batch.inputs = batch.inputs.between(0, case_limit_ - before);
        offered_ += batch.size();
        ++turn_;
        exhausted_ = offered_ == case_limit_ || (offered_ == 0 && round > 2 * opening_rounds);
        turn_changed_.notify_all();
        return before;
    }

    void work() {
        Answerer answerer(suite_);
        std::deque<Trial> fast;
        std::deque<std::optional<Trial>> checked(contestants_.size());
        for (std::size_t which = 0; which < contestants_.size(); ++which) {
            fast.emplace_back(*contestants_[which], Build::Fast);
            if (contestants_[which]->build(Build::Checked))
                checked[which].emplace(*contestants_[which], Build::Checked);
        }
        while (!exhausted_ && wanted_by_any(next_round_)) {
            const std::uint64_t round = next_round_++;
            const auto batch = std::make_shared<Batch>();
            for (const Draw& draw : draws_of_round(suite_, round)) {
                add_draw(suite_, generators_, draw, round * shard_.count + shard_.index, draw.size > 130,
                         *batch);
            }
            const std::uint64_t before = claim_cases(round, *batch);
            if (batch->size() == 0) continue;
            choose_checked(*batch, round < opening_rounds ? 400 : 100,
                           round < opening_rounds ? 64 << 10 : 16 << 10);
            // The checked build is some forty times slower, so of the large rounds it sees only a few.
            if (batch->inputs.bytes().size() / batch->size() > 16 << 10)
                batch->checked.assign(round % 16 == 15 ? 1 : 0, batch->size() - 1);
            answerer.renew(slow_reference_seconds);
            answerer.answer(*batch, [&] { return wanted_by_any(round); });
            for (std::size_t which = 0; which < contestants_.size(); ++which)
                run_round(which, round, batch, before, fast[which], checked[which]);
        }
        const std::scoped_lock lock(mutex_);
        for (std::size_t which = 0; which < contestants_.size(); ++which) {
            std::ranges::move(fast[which].slowest(), std::back_inserter(standings_[which].slowest));
        }
    }

    void run_round(std::size_t which, std::uint64_t round, const std::shared_ptr<Batch>& batch,
                   std::uint64_t before, Trial& fast, std::optional<Trial>& checked) {
        std::uint64_t cases = fast.cases();
        std::uint64_t compared = fast.compared();
        const auto keep_going = [&] {
            {
                const std::scoped_lock lock(mutex_);
                standings_[which].cases += fast.cases() - std::exchange(cases, fast.cases());
                standings_[which].compared += fast.compared() - std::exchange(compared, fast.compared());
            }
            return wanted(which, round);
        };
        fast.renew();
        fast.runner().restart();
        fast.forget_history();
        std::optional<Hit> hit = fast.run(batch, before, keep_going);
        if (keep_going() && !hit && checked && checked->abandoned() < 3) {
            checked->renew();
            hit = checked->run(batch, before, keep_going);
        }
        const std::scoped_lock lock(mutex_);
        Standing& standing = standings_[which];
        if (hit && round < standing.hit_round) {
            standing.hit = std::move(hit);
            standing.hit_round = round;
        }
        standing.peak_kib = std::max(standing.peak_kib, fast.runner().peak_kib());
        suite_.judge().progress.status(
            fmt::format("{} in {:.0f} s", counted(standing.cases, "case"), clock_.seconds()));
    }

    const Suite& suite_;
    Shard shard_;
    std::vector<Generator> generators_;
    std::vector<const Contestant*> contestants_;
    double seconds_;
    std::uint64_t case_limit_;
    Stopwatch clock_;
    std::atomic<std::uint64_t> next_round_ = 0;
    std::atomic<bool> exhausted_ = false;
    std::mutex mutex_;
    std::condition_variable turn_changed_;
    std::uint64_t turn_ = 0;
    std::uint64_t offered_ = 0;
    bool abandoned_ = false;
    std::vector<Standing> standings_;
};

void conclude(const Contestant& contestant, const Standing& standing, Result& result) {
    const Suite& suite = contestant.suite();
    result.seed = suite.judge().settings.seed;
    for (std::string& remark : suite.remarks()) result.remarks.push_back(std::move(remark));
    // Other jobs may have run on past a failure; counting only up to it keeps the report the same at any -j.
    result.cases = standing.hit ? std::min(standing.hit->case_number, standing.cases) : standing.cases;
    result.compared = std::min(standing.compared, result.cases);
    result.stages.push_back({"stress", result.cases, !standing.hit});
    if (standing.peak_kib > 0) result.peak_kib = standing.peak_kib;
    if (standing.hit) return investigate(contestant, *standing.hit, false, result);
    Runner runner = contestant.runner(Build::Fast, contestant.limits(Build::Fast));
    record_worst_time(suite.problem(), runner, standing.slowest, result);
}

}  // namespace

std::vector<Result> stress(const Suite& suite, const std::vector<Entrant>& entrants,
                           const StressBudget& budget) {
    std::deque<std::optional<Contestant>> contestants(entrants.size());
    std::vector<Result> results(entrants.size());
    // All compiling is done before the clock starts.
    parallel_for(entrants.size() + 1, suite.judge().settings.jobs, [&](std::size_t i) {
        if (i == entrants.size()) {
            drawing_generators(suite);
            if (suite.reference() != nullptr) suite.reference()->runner();
            return;
        }
        results[i] = contestants[i].emplace(suite, entrants[i], true).begin_result();
        if (results[i].verdict != Verdict::CE) contestants[i]->build(Build::Checked);
    });
    std::vector<std::size_t> running;
    std::vector<const Contestant*> compiled;
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        if (results[i].verdict == Verdict::CE) continue;
        running.push_back(i);
        compiled.push_back(&*contestants[i]);
    }
    if (running.empty()) return results;

    StressRun run(suite, compiled, budget);
    const std::vector<Standing> standings = run.run();
    const double seconds = run.seconds();
    for (std::size_t i = 0; i < running.size(); ++i) {
        results[running[i]].seconds = seconds;
        conclude(*compiled[i], standings[i], results[running[i]]);
    }
    return results;
}

}  // namespace gridjudge
