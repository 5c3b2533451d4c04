#include "inputs/shrink/drops.h"

#include <algorithm>

namespace gridjudge {
namespace {

// Inner sequences get axes of their own once there are at most this many siblings.
constexpr std::size_t most_inner_axes = 64;

void add_axes(const Type& type, const Value& value, std::vector<std::size_t> path, std::vector<Axis>& axes) {
    using enum Axis::Way;
    if (const Shaping* shaping = type.traits().shaping) {
        for (const Shaping::Cut cut : shaping->cuts) axes.push_back({Nodes, path, cut});
    } else if (type.kind == Kind::Calls || type.is_sequence()) {
        axes.push_back({type.kind == Kind::Calls ? Calls : Elements, path});
    }
    if (type.is_grid() && is_rectangle(value)) axes.insert(axes.end(), {{Columns, path}, {Diagonal, path}});
    const std::size_t inner = value.items.size() <= most_inner_axes ? value.items.size()
                              : type.kind == Kind::Calls            ? 1
                                                                    : 0;
    for (std::size_t i = 0; i < inner; ++i) {
        const std::size_t part = type.kind == Kind::Calls   ? static_cast<std::size_t>(value.items[i].scalar)
                                 : type.kind == Kind::Tuple ? i
                                                            : 0;
        path.push_back(i);
        add_axes(type.parts[part], value.items[i], path, axes);
        path.pop_back();
    }
}

template <class AnyValue>
AnyValue* follow_path(const std::vector<std::size_t>& path, AnyValue& input) {
    AnyValue* value = &input;
    for (const std::size_t step : path) {
        if (step >= value->items.size()) return nullptr;
        value = &value->items[step];
    }
    return value;
}

void erase_stretch(Value& sequence, std::size_t first, std::size_t last) {
    const auto erase = [&](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(std::min(first, list.size())),
                   list.begin() + static_cast<std::ptrdiff_t>(std::min(last, list.size())));
    };
    erase(sequence.cells);
    erase(sequence.items);
}

bool move_coordinate(Cell& coordinate, std::size_t first, std::size_t last) {
    if (coordinate < static_cast<Cell>(first)) return true;
    const bool survives = coordinate >= static_cast<Cell>(last);
    coordinate -= static_cast<Cell>(last - first);
    return survives;
}

}  // namespace

std::vector<Axis> axes_of(const Type& type, const Value& input) {
    std::vector<Axis> axes;
    add_axes(type, input, {}, axes);
    return axes;
}

std::size_t axis_length(const Axis& axis, const Value& input) {
    const Value* value = follow_path(axis.path, input);
    if (value == nullptr || value->size() == 0) return 0;
    if (axis.way == Axis::Way::Nodes) return count_nodes(value->cells);
    if (axis.way == Axis::Way::Calls) return value->size() - 1;
    if (axis.way == Axis::Way::Elements) return value->size();
    if (!is_rectangle(*value)) return 0;
    return axis.way == Axis::Way::Columns || value->size() == value->items[0].size() ? value->items[0].size()
                                                                                     : 0;
}

bool drop_stretch(const Problem& problem, const Axis& axis, std::size_t first, std::size_t last,
                  Value& input) {
    using enum Axis::Way;
    Value& value = *follow_path(axis.path, input);
    if (axis.way == Nodes) return axis.cut(value.cells, first, last);
    const std::size_t skipped = axis.way == Calls ? 1 : 0;
    if (axis.way != Columns) erase_stretch(value, first + skipped, last + skipped);
    if (axis.way == Columns || axis.way == Diagonal) {
        for (Value& row : value.items) erase_stretch(row, first, last);
    }
    return std::ranges::all_of(problem.points, [&](const Point& point) {
        if (axis.path != std::vector{point.grid}) return true;
        return (axis.way == Columns || move_coordinate(input.items[point.row].scalar, first, last)) &&
               (axis.way == Elements || move_coordinate(input.items[point.column].scalar, first, last));
    });
}

void follow_drop(const Problem& problem, const Axis& axis, std::size_t first, std::size_t last,
                 std::size_t old_length, Value& input) {
    if (problem.harness.is_design() || axis.path.size() != 1 || axis.way == Axis::Way::Nodes) return;
    const auto dropped = static_cast<Cell>(last - first);
    const auto length = static_cast<Cell>(old_length);
    const auto near_length = [&](Cell number) { return number >= length - 1 && number <= length + 1; };
    for (std::size_t i = 0; i < input.items.size(); ++i) {
        const Type& type = problem.input.parts[i];
        Value& other = input.items[i];
        const auto is_coordinate = [&](const Point& point) { return point.row == i || point.column == i; };
        if (i == axis.path[0] || std::ranges::any_of(problem.points, is_coordinate)) continue;
        if (type.kind == Kind::Int && other.scalar >= length - dropped && other.scalar <= length + 1) {
            other.scalar = near_length(other.scalar) ? other.scalar - dropped : length - dropped - 1;
        } else if (type.is_grid() && axis.way != Axis::Way::Elements) {
            if (axis.way == Axis::Way::Diagonal) erase_stretch(other, first, last);
            for (Value& row : other.items) erase_stretch(row, first, last);
        } else if (type.is_sequence() && type.traits().shaping == nullptr &&
                   near_length(static_cast<Cell>(other.size()))) {
            erase_stretch(other, first, last);
        }
    }
}

}  // namespace gridjudge
