#include "inputs/enumerate.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.h"

namespace gridjudge {
namespace {

// Which inputs: no length above `side`, no parameter with more than `cells` scalars, `letters` values for
// each.
struct Reach {
    std::size_t side = 1;
    std::size_t cells = 1;
    std::size_t letters = 2;
};

struct OpenCell {
    Cell* cell;
    std::vector<Cell> options;
};

// Goes through every sequence of decisions in turn, by replaying the last one with its final choice advanced.
class Odometer : public Decisions {
public:
    Odometer(Reach reach, bool design) : reach_(reach), design_(design) {}

    // Moves to the next skeleton; false after the last.
    bool advance() {
        open.clear();
        choices_.resize(std::exchange(position_, 0));
        while (!choices_.empty() && ++choices_.back().first >= choices_.back().second) choices_.pop_back();
        return !choices_.empty();
    }

    std::optional<Cell> value(const Unknown& unknown, const Domain& domain, int attempt) override {
        if (attempt > 0) return std::nullopt;
        const bool extent = unknown.role <= Unknown::Role::Length || unknown.dimension;
        std::vector<Cell> options = domain.plainest(design_ && !extent ? reach_.letters : reach_.side + 2);
        if (extent) {
            // A length that the constraints fix, such as the 2 of an edge, is no reason to give up.
            const Cell most = domain.last() == 0 || unknown.dimension ? options[0] : 0;
            std::erase_if(options, [&](Cell length) {
                return length > std::max(most, static_cast<Cell>(reach_.side));
            });
        } else {
            scalars_left_out |= options.size() <= domain.last();
        }
        return options.empty() ? std::nullopt : std::optional(options[choose(options.size())]);
    }

    std::size_t method(std::size_t count) override { return choose(count); }

    std::vector<Cell> shape(const Shaping& shaping, std::size_t nodes) override {
        return shaping.enumerate([&](std::size_t count) { return choose(count); }, nodes);
    }

    bool fill(const Rows& rows) override {
        const std::size_t before = open.size();
        for (Value* row : rows.rows) {
            for (std::size_t i = 0; i < row->size(); ++i) {
                if (row->cells[i] == null_cell) continue;
                const Domain domain = rows.model->domain(*rows.ranges, rows.parameter, i);
                if (domain.empty() || open.size() - before == reach_.cells) return false;
                most_letters = std::max(
                    most_letters, open.emplace_back(OpenCell{&row->cells[i], domain.plainest(reach_.letters)})
                                      .options.size());
            }
        }
        return true;
    }

    bool finish(const Model&, const std::vector<Range>&, std::span<const Value>, std::vector<Value>&,
                std::size_t) override {
        return true;
    }

    std::vector<OpenCell> open;
    std::size_t most_letters = 0;
    bool scalars_left_out = false;

private:
    std::size_t choose(std::size_t count) {
        if (position_ == choices_.size()) choices_.emplace_back(0, count);
        return choices_[position_++].first;
    }

    Reach reach_;
    bool design_;
    std::vector<std::pair<std::size_t, std::size_t>> choices_;  // the one taken, out of how many
    std::size_t position_ = 0;
};

// How many inputs there are to try, or more than `budget`.
double count_candidates(const Skeleton& skeleton, Reach reach, double budget) {
    Odometer odometer(reach, skeleton.design());
    Value input;
    double total = 0;
    std::size_t skeletons = 0;
    do {
        if (++skeletons > 20'000) return budget + 1;
        if (!skeleton.build(odometer, input)) continue;
        double fillings = 1;
        for (const OpenCell& open : odometer.open) fillings *= static_cast<double>(open.options.size());
        total += fillings;
    } while (total <= budget && odometer.advance());
    return total;
}

void add_fillings(const std::vector<OpenCell>& open, const std::function<void()>& take) {
    std::vector<std::size_t> digits(open.size(), 0);
    for (const OpenCell& place : open) *place.cell = place.options[0];
    while (true) {
        take();
        std::size_t i = open.size();
        for (; i > 0 && ++digits[i - 1] == open[i - 1].options.size(); --i)
            *open[i - 1].cell = open[i - 1].options[digits[i - 1] = 0];
        if (i == 0) return;
        *open[i - 1].cell = open[i - 1].options[digits[i - 1]];
    }
}

std::string describe_reach(const Type& input, Reach reach, const Odometer& odometer, bool grid) {
    const std::string scalars = odometer.scalars_left_out ? ", with small numbers as arguments" : "";
    if (input.kind == Kind::Calls)
        return fmt::format("all sequences of up to {}{}", counted(reach.side, "call"), scalars);
    const auto sequence = std::ranges::find_if(input.parts, grid ? &Type::is_grid : &Type::is_sequence);
    if (sequence == input.parts.end()) return fmt::format("all arguments up to {}", reach.side);
    const std::string values =
        fmt::format("{}-{}", odometer.most_letters, sequence->leaf().kind == Kind::Char ? "letter" : "value");
    if (!grid) {
        return fmt::format("all {} {} of up to {}{}", values, sequence->traits().plural,
                           counted(reach.cells, sequence->is_linked() ? "node" : "element"), scalars);
    }
    std::size_t square = 1;
    while ((square + 1) * (square + 1) <= reach.cells) ++square;
    std::string text = fmt::format("all {0} grids up to {1}x{1}", values, square);
    if (reach.side > square)
        text += fmt::format(" and of up to {} cells with sides up to {}", reach.cells, reach.side);
    return text + scalars;
}

Enumeration enumerate_reach(const Skeleton& skeleton, const Constraints& constraints, const Type& type,
                            Reach reach, bool grid) {
    Odometer odometer(reach, skeleton.design());
    Value input;
    Value scratch;
    wire::Bytes packed;
    std::map<std::size_t, Frames> by_size;
    do {
        if (!skeleton.build(odometer, input)) continue;
        Frames& frames = by_size[odometer.open.size() + input.items.size()];
        add_fillings(odometer.open, [&] {
            packed.clear();
            pack(type, input, packed);
            if (constraints.admits(packed, scratch)) frames.add(packed);
        });
    } while (odometer.advance());
    Enumeration all{describe_reach(type, reach, odometer, grid), {}};
    for (const auto& [size, frames] : by_size) all.inputs.append(frames);
    return all;
}

std::vector<Reach> growing_reaches(const Type& input, bool grid) {
    if (grid) return {{1, 1}, {2, 2}, {2, 4}, {3, 6}, {3, 9}, {4, 12}, {4, 16}, {5, 16}};
    std::vector<Reach> reaches;
    const bool only_scalars = std::ranges::all_of(input.parts, &Type::is_scalar);
    for (std::size_t side = 1; side <= (only_scalars ? 1024 : 10); side += only_scalars ? side : 1)
        reaches.push_back({side, side});
    return reaches;
}

}  // namespace

std::vector<Enumeration> enumerate_small_inputs(const Skeleton& skeleton, const Constraints& constraints,
                                                const Type& input, int size) {
    // A vector of vectors with one fixed width is a list of pairs or triples, not a grid.
    bool grid = false;
    for (std::size_t i = 0; i < input.parts.size() && !skeleton.design(); ++i) {
        const Model& model = skeleton.models().front();
        const std::size_t width = model.unknown_at(i, 1);
        grid |= input.parts[i].is_grid() && model.unknowns()[width].uniform &&
                model.ranges()[width].low < model.ranges()[width].high;
    }
    const auto limit = static_cast<std::size_t>(std::min(size, skeleton.max_size()));
    std::vector<std::pair<Reach, double>> chosen;
    for (const std::size_t letters : {2, 3, 5}) {
        const double budget = letters == 5 ? 5'000 : grid ? 200'000 : 20'000;
        std::pair<Reach, double> best{{}, 0};
        for (Reach reach : growing_reaches(input, grid)) {
            reach.letters = letters;
            const double count = reach.side <= limit ? count_candidates(skeleton, reach, budget) : budget + 1;
            if (count > budget) break;
            if (count > best.second) best = {reach, count};
        }
        // More letters may add nothing, or may go just as far and so include the fewer.
        if (best.second == 0) continue;
        if (!chosen.empty() &&
            count_candidates(skeleton, {best.first.side, best.first.cells, chosen.back().first.letters},
                             budget) == best.second)
            continue;
        if (!chosen.empty() && chosen.back().first.side <= best.first.side &&
            chosen.back().first.cells <= best.first.cells)
            chosen.pop_back();
        chosen.push_back(best);
    }
    std::vector<Enumeration> all;
    for (const auto& [reach, count] : chosen) {
        Enumeration enumeration = enumerate_reach(skeleton, constraints, input, reach, grid);
        if (!enumeration.inputs.empty()) all.push_back(std::move(enumeration));
    }
    return all;
}

}  // namespace gridjudge
