#include "check/search/slowness.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gridjudge {
namespace {

constexpr std::size_t most_starts = 40;
constexpr std::size_t most_steps = 6;
constexpr double gain_per_step = 0.05;
constexpr std::size_t enough_over_limit = 3;

}  // namespace

Slowness::Slowness(const InputSpace& space, const std::vector<Generator>& generators, int size, Random random)
    : space_(space), size_(size), random_(random) {
    const std::uint64_t seed = random_.bits();
    std::vector<Recipe> recipes;
    for (const Generator& generator : generators) {
        const int turns = generator.kind == GeneratorKind::WorstCase ? std::max(generator.large_draws, 1) : 8;
        for (int turn = 0; turn < turns; ++turn)
            recipes.push_back({&generator, seed, static_cast<std::uint64_t>(turn)});
    }
    random_.shuffle(recipes);
    std::ranges::stable_sort(recipes, {}, &Recipe::turn);
    recipes.resize(std::min(recipes.size(), most_starts));
    for (Recipe& recipe : recipes) {
        if (std::optional<Made> made = make(space, recipe, size))
            starts_.push_back({{std::move(recipe), std::move(made->input)}, starts_.size()});
    }
}

bool Slowness::is_done() const {
    return starts_.empty() || over_limit_.size() >= enough_over_limit || (rounds_ > 1 && kept_.empty());
}

// A quick input may be one step from a very slow one, so the starting points never drop out.
const Slowness::Candidate& Slowness::pick_parent() {
    const int choice = random_.below(4);
    if (choice == 0 || sites_.empty()) return starts_[random_.below(starts_.size())];
    if (choice == 1) return kept_[slowest_];
    Record busiest;
    for (int turn = random_.pick({2, 8, 64}); turn > 0; --turn) {
        const Record& record = records_[random_.pick(sites_)];
        if (record.count > busiest.count) busiest = record;
    }
    return kept_[busiest.holder];
}

Frames Slowness::propose(std::size_t count) {
    if (rounds_++ == 0) {
        proposed_ = starts_;
    } else if (kept_.empty()) {
        proposed_.clear();
    } else {
        std::vector<Candidate> children;
        std::vector<InputSpace::Reshaping> changes;
        while (children.size() < count) {
            const Candidate& parent = pick_parent();
            std::vector<std::uint64_t>& steps =
                children.emplace_back(Candidate{{parent.found.recipe}, parent.start}).found.recipe.steps;
            const bool replaces = steps.size() >= most_steps || (!steps.empty() && random_.one_in(3));
            if (replaces) steps.erase(steps.begin() + random_.below(std::ssize(steps)));
            const std::ptrdiff_t made = replaces ? 0 : std::ssize(steps);
            const int more = replaces ? random_.below(2) : random_.pick({1, 1, 2});
            for (int i = 0; i < more && steps.size() < most_steps; ++i) steps.push_back(random_.bits());
            changes.push_back({(replaces ? starts_[parent.start] : parent).found.input,
                               {steps.begin() + made, steps.end()}});
        }
        proposed_.clear();
        for (InputSpace::Reshaped& reshaped : space_.reshape(changes, size_))
            proposed_.emplace_back(std::move(children[reshaped.index])).found.input =
                std::move(reshaped.input);
    }
    Frames inputs;
    for (const Candidate& candidate : proposed_) inputs.add(candidate.found.input);
    return inputs;
}

bool Slowness::observe(std::size_t index, const Trace& trace) {
    Candidate& candidate = proposed_[index];
    if (rounds_ == 1) {
        ++starts_run_;
        start_work_ += trace.work;
    }
    if (trace.end == Trace::End::Crashed) return false;
    if (trace.end == Trace::End::OverLimit) {
        over_limit_.push_back({candidate.found.recipe, candidate.found.input, trace});
        return false;
    }
    // A step that gains little is chance, and blurs the form that is to be made larger.
    const auto beats = [&](std::uint64_t count, std::uint64_t best, std::size_t holder) {
        if (best == 0) return true;
        const std::ptrdiff_t longer =
            std::ssize(candidate.found.recipe.steps) - std::ssize(kept_[holder].found.recipe.steps);
        return static_cast<double>(count) >
               static_cast<double>(best) * (1 + gain_per_step * static_cast<double>(longer));
    };
    const bool is_slowest = kept_.empty() || beats(trace.work, kept_[slowest_].found.trace.work, slowest_);
    bool holds_a_record = false;
    for (const wire::BlockCount& block : trace.blocks) {
        Record& record = records_[block.site];
        if (candidate.found.recipe.is_built_in()) record.built_in = std::max(record.built_in, block.count);
        if (record.holder == kept_.size() && record.count > 0) continue;
        if (block.count == 0 || !beats(block.count, record.count, record.holder)) continue;
        if (record.count == 0) sites_.push_back(block.site);
        record.count = block.count;
        record.holder = static_cast<std::uint32_t>(kept_.size());
        holds_a_record = true;
    }
    if (!is_slowest && !holds_a_record) return false;
    if (is_slowest) slowest_ = kept_.size();
    candidate.found.trace = {.work = trace.work, .blocks = trace.blocks};
    kept_.push_back(std::move(candidate));
    return true;
}

std::vector<Slowness::Found> Slowness::best(std::size_t count) {
    std::vector<std::pair<std::uint32_t, std::size_t>> gains(kept_.size());
    for (const std::uint32_t site : sites_) {
        const Record& record = records_[site];
        if (record.count <= record.built_in) continue;
        gains[record.holder] =
            std::max(gains[record.holder], {record.count - record.built_in, record.holder});
    }
    if (!kept_.empty()) gains[slowest_] = {UINT32_MAX, slowest_};
    std::ranges::sort(gains, std::greater());
    std::vector<Found> found = over_limit_;
    for (std::size_t i = 0; i < gains.size() && i < count && gains[i].first > 0; ++i)
        found.push_back(kept_[gains[i].second].found);
    std::erase_if(found, [](const Found& one) { return one.recipe.is_built_in(); });
    found.resize(std::min(found.size(), count));
    return found;
}

double projected_work(const Trace& small, int small_size, const Trace& larger, int larger_size, int full) {
    if (larger.end != Trace::End::Returned) return HUGE_VAL;
    if (larger_size <= small_size) return static_cast<double>(larger.work);
    const double growth = static_cast<double>(larger_size) / small_size;
    const double further = std::log(static_cast<double>(full) / larger_size) / std::log(growth);
    std::map<std::uint32_t, double> before;
    for (const wire::BlockCount& block : small.blocks) before[block.site] = block.count;
    double total = 0;
    // The ratio of two small counts is mostly chance.
    for (const wire::BlockCount& block : larger.blocks) {
        const double ratio = block.count / std::max<double>(before[block.site], small_size / 2.0);
        total += block.count * std::pow(std::max(ratio, 1.0), further);
    }
    return total;
}

}  // namespace gridjudge
