// The steps that keep an input's structure and make its scalars plainer.
#include <algorithm>
#include <cmath>
#include <set>

#include "inputs/shrink/cells.h"
#include "inputs/shrink/shrink.h"

namespace gridjudge {
namespace {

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

// One value becomes a plainer one wherever it stands, which keeps equal things equal.
bool Shrinker::replace_values(bool small) {
    const std::size_t steps = small ? simpler_steps : 2;
    CellSurvey survey;
    const auto count = [&] {
        survey = survey_cells(problem_.input, best_);
        return survey.values.size() * steps;
    };
    const Edit replace = [&](std::size_t index, Value& input) {
        const std::pair<Kind, Cell> from = survey.values[survey.values.size() - 1 - index / steps];
        const std::optional<Cell> to = simpler_cell(from.first, from.second, index % steps);
        if (!to) return false;
        for_each_cell(problem_.input, input, [&](const CellPlace& place) {
            if (place.kind == from.first && *place.cell == from.second) *place.cell = *to;
        });
        return true;
    };
    // Long steps get their turn again: once a value has met another, short ones could go on for ever.
    return try_edits(count, replace, steps);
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

}  // namespace gridjudge
