#include "inputs/shrink/shrink.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>

#include "inputs/draw/repair.h"
#include "inputs/shrink/cells.h"
#include "inputs/shrink/drops.h"
#include "inputs/shrink/renumber.h"

namespace gridjudge {
namespace {

constexpr std::size_t candidate_bytes = 64 << 10;  // per round trip
constexpr std::size_t small_input = 400;           // elements; above it, no step is taken cell by cell

Number oddness(Kind kind, Cell cell) {
    if (kind == Kind::Char) return static_cast<Number>((cell - 'a' + 256) % 256);
    const Number number = to_number(kind, cell);
    return std::abs(number) * 2 + (number < 0 ? 1 : 0) + (number != std::floor(number) ? 100 : 0);
}

// Step 0 is the plainest value; later steps come ever closer to `cell`, so that a threshold is found by
// bisection.
constexpr std::size_t simpler_steps = 68;

std::optional<Cell> simpler_cell(Kind kind, Cell cell, std::size_t step) {
    const Number number = to_number(kind, cell);
    const auto plainest = static_cast<Number>(traits_of(kind).cells.plainest);
    Number result = plainest + static_cast<Number>(step);
    if (step == 3)
        result = kind == Kind::Double && number != std::trunc(number) ? std::trunc(number) : std::abs(number);
    if (step > 3) result = number - std::trunc(std::ldexp(number - plainest, 3 - static_cast<int>(step)));
    if (!(std::abs(result) <= std::max(std::abs(number), plainest + 3))) return std::nullopt;
    const Cell simpler = to_cell(kind, result);
    return oddness(kind, simpler) < oddness(kind, cell) ? std::optional(simpler) : std::nullopt;
}

struct CellSurvey {
    std::vector<std::pair<Kind, Cell>> values;  // up to `small_input` different ones, plainest first
    std::vector<std::string> parameters;        // those that have cells
    std::size_t count = 0;
};

CellSurvey survey_cells(const Type& type, Value& input) {
    CellSurvey survey;
    std::set<std::pair<Kind, Cell>> values;
    for_each_cell(type, input, [&](const CellPlace& place) {
        ++survey.count;
        if (values.size() < small_input) values.insert({place.kind, *place.cell});
        if (std::ranges::count(survey.parameters, *place.parameter) == 0)
            survey.parameters.push_back(*place.parameter);
    });
    survey.values.assign(values.begin(), values.end());
    std::ranges::stable_sort(survey.values, {},
                             [](const auto& value) { return oddness(value.first, value.second); });
    return survey;
}

}  // namespace

Shrinker::Shrinker(const Problem& problem, const Constraints& constraints, FirstFailing first_failing,
                   Value input, double seconds)
    : problem_(problem),
      constraints_(constraints),
      skeleton_(constraints),
      first_failing_(std::move(first_failing)),
      best_(std::move(input)),
      best_weight_(weigh(best_)),
      seconds_(seconds) {}

// Fewer cells, then fewer different values, then plainer ones. Every step lowers it, so shrinking ends.
Shrinker::Weight Shrinker::weigh(const Value& input) const {
    Weight weight{input.items.size(), 0, 0};
    const bool small = element_count(problem_.input, input) <= small_input;
    std::unordered_set<Cell> values;
    for_each_cell(problem_.input, const_cast<Value&>(input), [&](const CellPlace& place) {
        ++std::get<0>(weight);
        if (small && !place.argument) values.insert(*place.cell);
        std::get<2>(weight) += oddness(place.kind, *place.cell);
    });
    for (const Value& argument : input.items) {
        std::get<0>(weight) +=
            std::ranges::count_if(argument.items, [](const Value& row) { return row.size() == 0; });
    }
    std::get<1>(weight) = small ? values.size() : small_input;
    return weight;
}

bool Shrinker::try_edits(const std::function<std::size_t()>& count, const Edit& edit) {
    bool taken = false;
    Value candidate;
    std::size_t batch = 4;
    for (std::size_t index = 0, end = count(); index < end && !out_of_time();) {
        Frames candidates;
        std::vector<std::size_t> indices;
        for (; index < end && indices.size() < batch && candidates.bytes().size() < candidate_bytes &&
               !out_of_time();
             ++index) {
            candidate = best_;
            if (!edit(index, candidate) || candidate == best_ || constraints_.check(candidate) ||
                !(weigh(candidate) < best_weight_))
                continue;
            candidates.add(pack(problem_.input, candidate));
            indices.push_back(index);
        }
        const std::optional<std::size_t> failing =
            candidates.empty() ? std::nullopt : first_failing_(candidates);
        batch = failing ? 4 : batch * 2;
        if (!failing) continue;
        best_ = unpack(problem_.input, candidates[*failing]);
        best_weight_ = weigh(best_);
        taken = true;
        index = indices[*failing];
        end = count();
    }
    return taken;
}

bool Shrinker::cut_nodes(const Rule& rule) {
    bool taken = false;
    for (std::size_t stretch = std::bit_floor(count_numbered(rule, best_)); stretch > 0; stretch /= 2) {
        std::size_t nodes = 0;
        const auto count = [&] {
            return 2 * (((nodes = count_numbered(rule, best_)) + stretch - 1) / stretch);
        };
        taken |= try_edits(count, [&](std::size_t index, Value& input) {
            const std::size_t first = index / 2 * stretch;
            if (!cut_numbered(skeleton_.models().front(), rule, index % 2 == 0, first,
                              std::min(first + stretch, nodes), input))
                return false;
            Random random(1);
            restore_preconditions(skeleton_, random, input);
            return true;
        });
    }
    return taken;
}

bool Shrinker::drop_parts() {
    bool taken = false;
    for (const Rule* rule :
         skeleton_.design() ? std::vector<const Rule*>{} : numbering_rules(skeleton_.scopes().front()))
        taken |= cut_nodes(*rule);
    std::size_t longest = 0;
    for (const Axis& axis : axes_of(problem_.input, best_))
        longest = std::max(longest, axis_length(axis, best_));
    // Long stretches of every axis come before short ones of any, since each drop makes the next try cheaper.
    for (std::size_t stretch = std::bit_floor(longest); stretch > 0; stretch /= 2) {
        for (const Axis& axis : axes_of(problem_.input, best_)) {
            // Stretches of 2 start anywhere: patterns with a period of 2 survive losing two neighbouring
            // lines.
            const std::size_t stride = stretch == 2 ? 1 : stretch;
            const auto count = [&] {
                const std::size_t length = axis_length(axis, best_);
                return length < stretch ? 0 : (length + stride - 1) / stride;
            };
            taken |= try_edits(count, [&](std::size_t index, Value& input) {
                const std::size_t length = axis_length(axis, input);
                const std::size_t first = index * stride;
                const std::size_t last = std::min(first + stretch, length);
                if (!drop_stretch(problem_, axis, first, last, input)) return false;
                if (!constraints_.check(input)) return true;
                follow_drop(problem_, axis, first, last, length, input);
                Random random(1);
                restore_preconditions(skeleton_, random, input);
                return true;
            });
        }
    }
    return taken;
}

// One value becomes a plainer one wherever it stands, which keeps equal things equal.
bool Shrinker::replace_values(bool small) {
    const std::size_t steps = small ? simpler_steps : 2;
    CellSurvey survey;
    const auto count = [&] {
        survey = survey_cells(problem_.input, best_);
        return survey.values.size() * steps;
    };
    return try_edits(count, [&](std::size_t index, Value& input) {
        const std::pair<Kind, Cell> from = survey.values[survey.values.size() - 1 - index / steps];
        const std::optional<Cell> to = simpler_cell(from.first, from.second, index % steps);
        if (!to) return false;
        for_each_cell(problem_.input, input, [&](const CellPlace& place) {
            if (place.kind == from.first && *place.cell == from.second) *place.cell = *to;
        });
        return true;
    });
}

// The whole numbers, in all the input or in one parameter, become their ranks. No order among them changes,
// so this passes where a sorted array or a search tree blocks each single step.
bool Shrinker::rank_numbers() {
    const std::vector<std::string> parameters = survey_cells(problem_.input, best_).parameters;
    const auto count = [&] { return 2 * (parameters.size() + 1); };
    return try_edits(count, [&](std::size_t index, Value& input) {
        std::map<Cell, std::vector<Cell*>> by_value;
        for_each_cell(problem_.input, input, [&](const CellPlace& place) {
            if (traits_of(place.kind).integer && (index < 2 || *place.parameter == parameters[index / 2 - 1]))
                by_value[*place.cell].push_back(place.cell);
        });
        auto rank = static_cast<Cell>(index % 2);
        for (const auto& [value, cells] : by_value) {
            for (Cell* cell : cells) *cell = rank;
            ++rank;
        }
        return true;
    });
}

// A parameter's numbers all move down together, which keeps neighbours neighbours; then the larger ones
// close up a gap.
bool Shrinker::lower_numbers() {
    CellSurvey survey;
    const auto count = [&] {
        survey = survey_cells(problem_.input, best_);
        return survey.values.size() * survey.parameters.size() * 2;
    };
    return try_edits(count, [&](std::size_t index, Value& input) {
        const std::size_t rank = index / 2 / survey.parameters.size();
        const std::string& parameter = survey.parameters[index / 2 % survey.parameters.size()];
        const auto [kind, from] = survey.values[rank];
        if (kind != Kind::Int) return false;
        const Cell gap =
            index % 2 == 1 ? 1
                           : from - (rank == 0 ? 0 : std::max<Cell>(survey.values[rank - 1].second, -1) + 1);
        // Steps of 1 would never get a large number anywhere.
        if (gap <= 0 || (index % 2 == 1 && std::abs(from) > 1000)) return false;
        for (const CellPlace& place : cells_of(problem_.input, input)) {
            if (*place.parameter == parameter && place.kind == kind && *place.cell >= from)
                *place.cell -= gap;
        }
        return true;
    });
}

// Stretches of cells are blanked with one of the plainest values in use.
bool Shrinker::blank_stretches(std::size_t stretch) {
    constexpr std::size_t blanks = 3;
    CellSurvey survey;
    const auto count = [&] {
        survey = survey_cells(problem_.input, best_);
        return (survey.count + stretch - 1) / stretch * blanks;
    };
    return try_edits(count, [&](std::size_t index, Value& input) {
        if (index % blanks >= survey.values.size()) return false;
        const auto& blank = survey.values[index % blanks];
        std::size_t position = 0;
        for_each_cell(problem_.input, input, [&](const CellPlace& place) {
            if (position++ / stretch == index / blanks && place.kind == blank.first && !place.argument)
                *place.cell = blank.second;
        });
        return true;
    });
}

// Single scalars: the arguments, and in a small input every cell.
bool Shrinker::simplify_singles(bool small) {
    const auto singles = [&](Value& input) {
        std::vector<CellPlace> places;
        for_each_cell(problem_.input, input, [&](const CellPlace& place) {
            if ((small || place.argument) && places.size() < small_input) places.push_back(place);
        });
        return places;
    };
    std::vector<std::pair<std::size_t, Cell>> changes;
    const auto list_changes = [&] {
        changes.clear();
        std::size_t position = 0;
        for (const CellPlace& place : singles(best_)) {
            for (std::size_t step = 0; step < simpler_steps; ++step) {
                if (const auto to = simpler_cell(place.kind, *place.cell, step))
                    changes.emplace_back(position, *to);
            }
            ++position;
        }
        return changes.size();
    };
    return try_edits(list_changes, [&](std::size_t index, Value& input) {
        *singles(input)[changes[index].first].cell = changes[index].second;
        return true;
    });
}

bool Shrinker::simplify_cells() {
    const std::size_t cells = survey_cells(problem_.input, best_).count;
    const bool small = cells <= small_input;
    bool taken = small && rank_numbers();
    taken |= replace_values(small);
    if (small) taken |= lower_numbers();
    for (std::size_t stretch = std::bit_floor(cells); stretch > (small ? 0 : cells / 64); stretch /= 2)
        taken |= blank_stretches(stretch);
    return simplify_singles(small) || taken;
}

void Shrinker::descend() {
    do {
        while (drop_parts()) {
        }
    } while (simplify_cells());
}

void Shrinker::consider(const Frames& others) {
    const std::size_t size = pack(problem_.input, best_).size();
    const std::size_t elements = element_count(problem_.input, best_);
    Value other;
    for (std::size_t index = 0; index < others.size() && !out_of_time();) {
        Frames candidates;
        for (; index < others.size() && candidates.bytes().size() < candidate_bytes; ++index) {
            if (others[index].size() > 2 * size || !constraints_.admits(others[index], other)) continue;
            if (problem_.harness.is_design()) unpack(problem_.input, others[index], other);
            if (element_count(problem_.input, other) < elements) candidates.add(others[index]);
        }
        if (const auto failing = candidates.empty() ? std::nullopt : first_failing_(candidates)) {
            best_ = unpack(problem_.input, candidates[*failing]);
            best_weight_ = weigh(best_);
            return descend();
        }
    }
}

void Shrinker::wander() {
    Random random(1);
    Value plainest = best_;
    for (int fruitless = 0; fruitless < 40 && !out_of_time(); ++fruitless) {
        const std::size_t elements = element_count(problem_.input, best_);
        if (elements <= 6 || elements > small_input) break;
        for (int step = 0; step < 6; ++step) {
            Frames candidates;
            for (int i = 0; i < 24; ++i) {
                Value candidate = best_;
                const std::vector<CellPlace> places = cells_of(problem_.input, candidate);
                for (int changes = places.empty() ? 0 : random.between(1, 2); changes > 0; --changes) {
                    const CellPlace to = random.pick(places);
                    const CellPlace from = random.pick(places);
                    const bool fresh_letter = to.kind == Kind::Char && *from.cell < 255 && random.one_in(4);
                    if (*to.parameter == *from.parameter && to.kind == from.kind)
                        *to.cell = *from.cell + (fresh_letter ? 1 : 0);
                }
                if (candidate != best_ && !constraints_.check(candidate))
                    candidates.add(pack(problem_.input, candidate));
            }
            if (const auto failing = candidates.empty() ? std::nullopt : first_failing_(candidates))
                best_ = unpack(problem_.input, candidates[*failing]);
        }
        best_weight_ = weigh(best_);
        if (!drop_parts()) continue;
        descend();
        plainest = best_;
        fruitless = 0;
    }
    best_ = std::move(plainest);
    best_weight_ = weigh(best_);
}

}  // namespace gridjudge
