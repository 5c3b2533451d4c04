#include "report/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "report/difference.h"
#include "report/escape.h"
#include "value/literal.h"

namespace gridjudge::report {
namespace {

using Form = Exhibit::Form;
using Role = Exhibit::Role;

constexpr std::size_t most_calls_shown = 30;
constexpr std::size_t most_nodes_drawn = 63;

// Takes the problem's looks if they name every value in the grid.
void try_looks(const Problem& problem, Exhibit& grid) {
    grid.looks = &problem.cells;
    if (std::ranges::any_of(grid.alphabet(), [&](Cell cell) { return grid.look(cell).empty(); })) {
        grid.looks = nullptr;
    }
}

Exhibit make_exhibit(const Problem& problem, std::string label, Role role, const Type& type,
                     const Value& value) {
    Exhibit exhibit{std::move(label), role, &type, &value};
    if (type.traits().picture == KindTraits::Picture::BinaryTree && value.size() > 0 &&
        length_of(type, value) <= most_nodes_drawn) {
        exhibit.form = Form::Tree;
    }
    if (type.is_grid() && is_rectangle(value)) {
        try_looks(problem, exhibit);
        // Equally long strings are more often words than rows, unless they use very few characters.
        const bool words = type.element().kind == Kind::String && exhibit.looks == nullptr &&
                           (role != Role::Argument || value.size() < 2 || exhibit.alphabet().size() > 4);
        if (!words) exhibit.form = Form::Grid;
    }
    return exhibit;
}

void add_arguments(Scene& scene, const Problem& problem, const Value& input) {
    for (std::size_t i = 0; i < input.items.size(); ++i) {
        const Type& type = problem.input.parts[i];
        scene.exhibits.push_back(make_exhibit(problem, type.name, Role::Argument, type, input.items[i]));
    }
    for (const Point& point : problem.points) {
        Exhibit& grid = scene.exhibits.at(point.grid);
        const Spot spot{static_cast<std::size_t>(input.items[point.row].scalar),
                        static_cast<std::size_t>(input.items[point.column].scalar)};
        if (spot.row < grid.value->items.size() && spot.column < grid.value->items[spot.row].size()) {
            grid.marks.push_back(spot);
        }
    }
}

bool same_shape(const Exhibit& a, const Exhibit& b) {
    return a.form == Form::Grid && b.form == Form::Grid && a.size() == b.size();
}

// Both answers take the same form, so that the eye can compare them.
void add_answers(Scene& scene, const Problem& problem, const Type& type, const Value* expected,
                 const Value* actual, bool wrong) {
    std::vector<Exhibit> answers;
    if (expected != nullptr)
        answers.push_back(make_exhibit(problem, problem.has_checker ? "one right answer" : "expected",
                                       Role::Expected, type, *expected));
    if (actual != nullptr) {
        answers.push_back(make_exhibit(problem, problem.harness.changed_parameter() ? "output" : "returned",
                                       wrong ? Role::Wrong : Role::Right, type, *actual));
    }
    if (answers.empty()) return;
    Exhibit& first = answers.front();
    Exhibit& last = answers.back();
    const bool ordered = problem.compare == Compare::Exact || problem.compare == Compare::Float;
    if (type.is_grid() && (!ordered || first.form != last.form)) first.form = last.form = Form::Line;
    // A list of coordinates may hold the same numbers as a board.
    const bool board = std::ranges::any_of(scene.exhibits, [&](const Exhibit& argument) {
        return argument.looks != nullptr && same_shape(argument, first);
    });
    if (!board || first.looks != last.looks) first.looks = last.looks = nullptr;
    if (wrong && answers.size() == 2 && !problem.has_checker) {
        if (same_shape(first, last))
            first.marks = last.marks = differing_cells(problem.comparison(), first, last);
        scene.differences = describe_differences(problem.comparison(), first, last);
    }
    scene.exhibits.insert(scene.exhibits.end(), answers.begin(), answers.end());
}

const Value* result_of_call(const std::optional<Value>& answers, std::size_t call) {
    const bool known = answers && call < answers->items.size() && !answers->items[call].items.empty();
    return known ? answers->items[call].items.data() : nullptr;
}

void add_calls(Scene& scene, const Problem& problem, const Value& input, const std::optional<Value>& expected,
               const std::optional<Value>& actual, bool wrong) {
    const std::size_t culprit =
        wrong && expected && actual
            ? first_wrong_call(problem.output, problem.comparison(), *expected, *actual)
            : input.size();
    const std::size_t count = std::min(culprit + 1, input.size());
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t left_out =
            i == 1 && count > most_calls_shown + 2 ? count - most_calls_shown - 1 : 0;
        i += left_out;
        const Value& call = input.items[i];
        const Type& method = problem.input.parts[static_cast<std::size_t>(call.scalar)];
        const Type& result = problem.output.parts[static_cast<std::size_t>(call.scalar)];
        std::vector<std::string> arguments;
        arguments.reserve(call.items.size());
        for (std::size_t k = 0; k < call.items.size(); ++k) {
            arguments.push_back(Exhibit{"", Role::Argument, &method.parts[k], &call.items[k]}.line(60));
        }
        const auto text = [&](const Value* answer) {
            return answer != nullptr ? Exhibit{"", Role::Right, &result, answer}.line(30) : "";
        };
        const Value* wanted = result_of_call(expected, i);
        const Value* got = result_of_call(actual, i);
        scene.calls.push_back({i, fmt::format("{}({})", method.name, fmt::join(arguments, ", ")),
                               text(wanted), text(got), i == culprit, left_out});
        if (i == culprit && result.is_sequence()) add_answers(scene, problem, result, wanted, got, true);
    }
}

void place_subtree(const std::vector<TreeNodePlace>& levels, std::size_t node, std::size_t depth,
                   std::vector<TreeNodePlace>& places, std::optional<std::size_t>& position) {
    TreeNodePlace place{levels[node].value, depth};
    if (levels[node].left) place_subtree(levels, *levels[node].left, depth + 1, places, place.left);
    position = places.size();
    places.emplace_back();
    if (levels[node].right) place_subtree(levels, *levels[node].right, depth + 1, places, place.right);
    places[*position] = place;
}

}  // namespace

Span span_around(std::size_t centre, std::size_t length, std::size_t total) {
    length = std::min(length, total);
    const std::size_t begin = std::min(centre - std::min(centre, length / 2), total - length);
    return {begin, begin + length};
}

std::string describe_window(Span rows, Span span) {
    return fmt::format("rows {}-{}, columns {}-{}", rows.begin, rows.end - 1, span.begin, span.end - 1);
}

std::string Exhibit::line(std::size_t limit) const {
    std::string text =
        type->traits().picture == KindTraits::Picture::Chain && value->size() > 0
            ? fmt::format("{}", fmt::join(value->cells, " → "))
            : visible(role == Role::Argument ? format_argument(*type, *value) : format_answer(*type, *value));
    if (type->is_scalar() || columns(text) <= limit) return text;
    return fmt::format("{} ({})", clipped(text, std::min<std::size_t>(limit, 60)), size());
}

std::string Exhibit::size() const {
    return describe_size(Type{Kind::Tuple, {*type}}, Value{.items = {*value}});
}

std::string Exhibit::cell_text(Cell cell) const {
    const Type& leaf = type->leaf();
    if (leaf.kind == Kind::Char) return {static_cast<char>(cell)};
    return format_literal(leaf, Value{cell});
}

std::string_view Exhibit::look(Cell cell) const {
    if (looks == nullptr) return {};
    const auto found = looks->find(cell_text(cell));
    return found == looks->end() ? std::string_view() : found->second;
}

std::vector<Cell> Exhibit::alphabet() const {
    std::set<Cell> seen;
    for (const Value& row : value->items) seen.insert(row.cells.begin(), row.cells.end());
    return {seen.begin(), seen.end()};
}

std::optional<std::uint32_t> colour_of(std::string_view look) {
    if (look.size() != 7 || look.front() != '#') return std::nullopt;
    std::uint32_t colour = 0;
    const char* end = look.data() + look.size();
    if (std::from_chars(look.data() + 1, end, colour, 16).ptr != end) return std::nullopt;
    return colour;
}

Scene make_scene(const Problem& problem, const Value& input, const std::optional<Value>& expected,
                 const std::optional<Value>& actual, bool wrong) {
    Scene scene;
    if (problem.input.kind == Kind::Calls) {
        add_calls(scene, problem, input, expected, actual, wrong);
    } else {
        add_arguments(scene, problem, input);
        add_answers(scene, problem, problem.output, expected ? &*expected : nullptr,
                    actual ? &*actual : nullptr, wrong);
    }
    return scene;
}

std::vector<std::string> pasteable(const Problem& problem, const Scene& scene, const Value& input) {
    constexpr std::size_t most_bytes = 1200;
    const bool redrawn = std::ranges::any_of(scene.exhibits, [](const Exhibit& exhibit) {
        return exhibit.role == Exhibit::Role::Argument &&
               (exhibit.form != Exhibit::Form::Line ||
                exhibit.type->traits().picture == KindTraits::Picture::Chain);
    });
    if (!redrawn && scene.calls.empty()) return {};
    std::vector<std::string> lines;
    for (const std::string& argument : format_arguments(problem.input, input)) {
        if (argument.size() > most_bytes) return {};
        lines.push_back(visible(argument));
    }
    return lines;
}

std::vector<TreeNodePlace> place_nodes(const Value& tree) {
    std::vector<TreeNodePlace> levels;
    for (std::size_t i = 0; i < tree.cells.size(); ++i) {
        if (tree.cells[i] == null_cell) continue;
        if (i > 0) {
            TreeNodePlace& parent = levels.at((i - 1) / 2);
            (i % 2 == 1 ? parent.left : parent.right) = levels.size();
        }
        levels.push_back({tree.cells[i]});
    }
    std::vector<TreeNodePlace> places;
    std::optional<std::size_t> root;
    if (!levels.empty()) place_subtree(levels, 0, 0, places, root);
    return places;
}

}  // namespace gridjudge::report
