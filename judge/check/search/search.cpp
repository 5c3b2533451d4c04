#include "check/search/search.h"

#include <algorithm>
#include <numeric>

#include "base/clock.h"
#include "base/hash.h"
#include "check/search/answer_classes.h"
#include "check/search/extremes.h"
#include "check/search/wrap.h"
#include "inputs/shrink/cells.h"
#include "rules/word_set.h"

namespace gridjudge {
namespace {

// Work is in blocks of the traced build, of which some 150 million run in a second.
constexpr std::uint64_t novelty_work = 16'000'000;
constexpr std::uint64_t novelty_work_per_case = 400'000;
constexpr std::uint64_t climbing_work = 20'000'000;
constexpr std::uint64_t climbing_work_per_case = 2'000'000;
// Five times as much for a slow language, whose processes are dear.
constexpr std::uint64_t clock_factor = 5;
// What the judge's own part costs, in the same unit.
constexpr std::uint64_t work_per_proposal = 1'200;
constexpr std::uint64_t work_per_byte = 16;
constexpr std::uint64_t work_per_process = 500'000;
// Work that no block counts, such as the reference's, ends a search by the clock.
constexpr double most_seconds = 3;

// Optimised, a solution like the reference needs a twentieth of a second or so for these.
constexpr std::uint64_t untraced_work = 200'000'000;
// For each size. A round has six shares.
constexpr std::size_t untraced_rounds = 12;
constexpr std::size_t untraced_share = 128;
constexpr std::size_t traced_per_round = 12;

constexpr std::size_t proposals_at_once = 128;
constexpr std::size_t longest_start_bytes = 400;
constexpr std::size_t traced_cells = 128;
constexpr std::size_t clocked_cells = 600;
constexpr int least_climbing_size = 6;
constexpr std::size_t finalists = 5;
constexpr double work_worth_scaling = 2e8;  // optimised, that is a twentieth of a second or so
constexpr std::size_t most_scaled = 3;
// A solution that seems to be within a few times of a usual limit gets a longer climb.
constexpr double work_worth_climbing_on = 2e9;
constexpr std::uint64_t longer_climb = 6;
constexpr std::size_t most_wraps = 3;

}  // namespace

struct Search::Budget {
    std::uint64_t work = 0;
    double seconds = most_seconds;
    std::size_t at_once = proposals_at_once;
    bool gives_all = true;
    std::size_t rounds = SIZE_MAX;
    Stopwatch clock;

    bool spend(std::uint64_t amount) { return (work -= std::min(work, amount)) > 0; }
};

Search::Search(const Specification& specification, const GeneratedCases& generated, Subject subject,
               SearchTerms terms, Take take)
    : specification_(specification),
      generated_(generated),
      subject_(std::move(subject)),
      terms_(std::move(terms)),
      take_(std::move(take)),
      generators_(generated.drawing_generators()),
      answers_(specification, generated, subject_.is_reference, 0.1 * static_cast<double>(terms_.effort)),
      random_(Random(generated.settings().seed, terms_.stream).bits(), 1) {}

bool Search::may_go_on() const {
    return !terms_.stop.stop_requested() && (!terms_.keep_going || terms_.keep_going());
}

// Of the first inputs of the batch, which may have its answers already.
void Search::give_tried(const Batch& batch, const std::vector<Tried>& tried) {
    std::vector<std::uint32_t> fair;
    for (std::uint32_t i = 0; i < tried.size(); ++i) {
        if (!tried[i].over_limit || answers_.is_fair(batch.inputs[i])) fair.push_back(i);
    }
    Batch given = batch.select(fair);
    std::vector<std::uint32_t> left(fair.size());
    std::iota(left.begin(), left.end(), 0);
    if (!answers_.rules_out_inputs()) left = answers_.complete(given, [&] { return may_go_on(); });
    std::vector<std::uint32_t> inspected;
    for (std::uint32_t i = 0; i < left.size(); ++i) {
        if (tried[fair[left[i]]].notable) inspected.push_back(i);
    }
    if (!left.empty()) take_(std::move(given), std::move(inspected));
}

void Search::pursue(Objective& objective, Meter& meter, Budget& budget, const std::string& origin) {
    for (; budget.rounds > 0 && budget.work > 0 && !objective.is_done() && may_go_on(); --budget.rounds) {
        if (budget.clock.seconds() > budget.seconds) return;
        Batch batch;
        batch.add(objective.propose(budget.at_once), {origin, generated_.settings().seed});
        budget.spend(budget.at_once * work_per_proposal);
        // A program may do anything on an input that is ruled out. Otherwise only what is run needs an
        // answer.
        std::vector<std::uint32_t> proposals(batch.size());
        std::iota(proposals.begin(), proposals.end(), 0);
        if (answers_.rules_out_inputs()) proposals = answers_.complete(batch, [&] { return may_go_on(); });

        std::vector<Tried> tried;
        meter.measure(batch.inputs, [&](std::size_t i, const Trace& trace) {
            const bool ended = trace.end != Trace::End::Returned;
            tried.push_back({objective.observe(proposals[i], trace) || trace.end == Trace::End::Crashed,
                             trace.end == Trace::End::OverLimit});
            const std::uint64_t work = meter.cost_of(trace) + batch.inputs[i].size() * work_per_byte;
            const bool has_more = budget.spend(work + (ended ? work_per_process : 0));
            return has_more && !objective.is_done() && may_go_on();
        });
        tried_ += tried.size();
        if (budget.gives_all) give_tried(batch, tried);
    }
}

void Search::seek_novelty(const Frames& starts) {
    if (!subject_.traced) return;
    Batch drawn;
    for (const int size : {2, 3, 5, 8})
        generated_.add_draw(generators_, {std::min(size, generated_.size()), 32}, random_.bits(), false,
                            drawn);
    Frames small;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        if (starts[i].size() <= longest_start_bytes &&
            specification_.space.size_of(starts[i]) <= generated_.size())
            small.add(starts[i]);
    }
    small.append(drawn.inputs);
    novelty_.emplace(specification_.space, generated_.size(), std::move(small), subject_.constants,
                     Random(random_.bits()));
    Meter meter(subject_, novelty_work_per_case, terms_.stop);
    Budget budget{novelty_work * terms_.effort, most_seconds * static_cast<double>(terms_.effort)};
    pursue(*novelty_, meter, budget, "search for new paths");
}

void Search::add_untraced() {
    if (tried_ == 0 || !novelty_) return;
    constexpr std::array sizes{4, 5, 6, 7, 8, 9, 10, 12};
    Meter meter(subject_, climbing_work_per_case, terms_.stop);
    const Stopwatch clock;
    WordSet seen;
    for (const int wanted : sizes) {
        const int size = std::min(wanted, generated_.size());
        AnswerClasses classes(specification_.space, size, Random(random_.bits()));
        Budget budget{.work = untraced_work / sizes.size(), .rounds = untraced_rounds};
        for (; budget.rounds > 0 && budget.work > 0; --budget.rounds) {
            if (clock.seconds() > most_seconds || novelty_->is_done()) return;
            Batch made;
            generated_.add_draw(generators_, {size, 2 * untraced_share}, random_.bits(), false, made);
            made.add(novelty_->propose(untraced_share), {"search for new paths", generated_.settings().seed});
            made.add(classes.propose(3 * untraced_share), {"search by answer", generated_.settings().seed});
            std::vector<std::uint32_t> fresh;
            for (std::uint32_t i = 0; i < made.size(); ++i) {
                if (made.inputs[i].size() <= longest_start_bytes && seen.insert(hash_of(made.inputs[i])))
                    fresh.push_back(i);
            }
            Batch batch = affordable_part(made.select(fresh), meter, budget);
            if (batch.size() < 2 || answers_.complete(batch).size() < 2) break;
            classes.add(batch);
            take_(std::move(batch), {});
        }
    }
}

// Each input is taken to cost the mean of a few that are traced.
Batch Search::affordable_part(const Batch& batch, Meter& meter, Budget& budget) {
    Batch sample = batch.select(spread_over(batch, traced_per_round, SIZE_MAX));
    if (answers_.rules_out_inputs()) answers_.complete(sample);
    std::uint64_t work = 0;
    meter.measure(sample.inputs, [&](std::size_t, const Trace& trace) {
        work += trace.work * (trace.end == Trace::End::OverLimit ? 10 : 1);
        return true;
    });
    const std::uint64_t mean = 1 + work / std::max<std::size_t>(sample.size(), 1);
    Batch part = batch.select(spread_over(batch, 1 + budget.work / mean, SIZE_MAX));
    budget.spend(mean * part.size());
    return part;
}

void Search::seek_extremes() {
    const Type& answer = specification_.problem.output;
    if (!Extremes::suits(answer) || specification_.problem.harness.has_evident_answer()) return;
    Meter meter(subject_, climbing_work_per_case, terms_.stop);
    Extremes extremes(specification_.space, generators_, size_with_at_most(traced_cells / 2),
                      Random(random_.bits()), answer);
    Budget budget{.work = climbing_work, .at_once = proposals_at_once / 4, .gives_all = false};
    pursue(extremes, meter, budget, "");
    for (const Slowness::Found& found : extremes.best(2)) give_at_full_size(found.recipe);
}

void Search::seek_wraps() {
    const Type& output = specification_.problem.output;
    const std::optional<Cell> modulus = modulus_among(subject_.constants);
    if (!modulus || !output.is_scalar() || !output.traits().integer) return;
    const std::vector<Generator> worst = generated_.timing_generators();
    const Stopwatch clock;
    for (std::size_t i = 0, found = 0; i < worst.size() && found < most_wraps; ++i) {
        const Batch whole = generated_.draw_one(worst[i], 0, generated_.size());
        if (whole.size() == 0 || !answers_.is_fair(whole.inputs[0])) continue;
        const auto beginning = [&](int length) {
            Batch batch;
            if (const auto input = specification_.space.beginning_of(whole.inputs[0], length)) {
                batch.add(*input,
                          {worst[i].name + " + cut where the answer wraps", generated_.settings().seed});
                answers_.complete(batch);
            }
            return batch;
        };
        const auto answer_at = [&](int length) -> std::optional<Cell> {
            const Batch batch = beginning(length);
            if (batch.size() == 0 || batch.expected[0].empty()) return std::nullopt;
            return unpack(output, batch.expected[0]).scalar;
        };
        if (const std::optional<int> length = length_before_wrap(answer_at, generated_.size(), *modulus)) {
            ++found;
            for (const int side : {*length, *length + 1}) take_(beginning(side), {});
        }
        if (clock.seconds() > most_seconds) return;
    }
}

int Search::size_with_at_most(std::size_t cells) const {
    const auto worst = std::ranges::find(generators_, GeneratorKind::WorstCase, &Generator::kind);
    const Recipe plain{worst != generators_.end() ? &*worst : &generators_.front()};
    const Type& type = specification_.problem.input;
    int size = std::min(generated_.size(), static_cast<int>(cells / 2));
    for (; size > least_climbing_size; size = std::max(least_climbing_size, size * 2 / 3)) {
        const std::optional<Made> made = make(specification_.space, plain, size);
        if (!made) break;
        Value input = unpack(type, made->input);
        if (cells_of(type, input).size() <= cells) break;
    }
    return size;
}

// The slowest first.
Search::Ranking Search::rank(Slowness& slowness, std::size_t count, int size, Meter& meter) const {
    Ranking ranked;
    const int larger = std::min(3 * size, generated_.size());
    for (Slowness::Found& found : slowness.best(count)) {
        const std::optional<Made> made =
            may_go_on() ? make(specification_.space, found.recipe, larger) : std::nullopt;
        if (!made) continue;
        meter.measure(Frames::of(made->input), [&](std::size_t, const Trace& trace) {
            ranked.emplace_back(projected_work(found.trace, size, trace, larger, generated_.size()),
                                std::move(found.recipe));
            return true;
        });
    }
    std::ranges::stable_sort(ranked, std::greater(), &Ranking::value_type::first);
    return ranked;
}

void Search::seek_work() {
    const InputSpace& space = specification_.space;
    const std::uint64_t factor = subject_.traced ? 1 : clock_factor;
    Meter meter(subject_, climbing_work_per_case * factor, terms_.stop);
    Budget budget{.work = climbing_work * factor * terms_.effort,
                  .seconds = most_seconds * static_cast<double>(terms_.effort),
                  .at_once = proposals_at_once / 4,
                  .gives_all = subject_.traced && terms_.gives_all};
    Ranking ranked;
    // Where its starting points take too much work for a climb, it begins again at half the size.
    for (int size = size_with_at_most(subject_.traced ? traced_cells : clocked_cells);; size /= 2) {
        Slowness slowness(space, generators_, size, Random(random_.bits()));
        budget.rounds = 1;
        pursue(slowness, meter, budget, "search for work");
        const bool is_too_large =
            slowness.usual_work() > budget.work / 200 && size / 2 >= least_climbing_size;
        budget.rounds = SIZE_MAX;
        if (!is_too_large) pursue(slowness, meter, budget, "search for work");

        Ranking found = rank(slowness, is_too_large ? 1 : finalists, size, meter);
        if (!is_too_large && subject_.traced && !found.empty() && found[0].first > work_worth_climbing_on &&
            !slowness.is_done()) {
            budget.work = longer_climb * climbing_work;
            pursue(slowness, meter, budget, "search for work");
            found = rank(slowness, finalists, size, meter);
        }
        std::ranges::move(found, std::back_inserter(ranked));
        if (!is_too_large || budget.work == 0 || !may_go_on()) break;
    }
    std::ranges::stable_sort(ranked, std::greater(), &Ranking::value_type::first);
    for (std::size_t i = 0; i < std::min(ranked.size(), most_scaled); ++i) {
        if (i == 0 || ranked[i].first > work_worth_scaling) give_at_full_size(ranked[i].second);
    }
}

void Search::seek_work_at_full_size() {
    const auto limit = static_cast<std::uint64_t>(subject_.limits.time_ms * 1e6) / Meter::ns_per_block;
    Meter meter(subject_, limit, terms_.stop);
    Slowness slowness(specification_.space, generators_, generated_.size(), Random(random_.bits()));
    Budget budget{.work = UINT64_MAX, .seconds = HUGE_VAL, .at_once = 2, .gives_all = false};
    pursue(slowness, meter, budget, "");
    terms_.keep_going = {};
    for (const Slowness::Found& found : slowness.best(1)) give_at_full_size(found.recipe);
}

// An input that is not fair is made smaller.
void Search::give_at_full_size(const Recipe& recipe) {
    for (int size = generated_.size(), tries = 0; size > 0 && tries < 3 && may_go_on(); size /= 2, ++tries) {
        const std::optional<Made> made = make(specification_.space, recipe, size);
        if (!made) continue;
        Batch batch;
        batch.add(made->input, {made->name, generated_.settings().seed});
        if (answers_.complete_if_fair(batch)) return take_(std::move(batch), {});
    }
}

}  // namespace gridjudge
