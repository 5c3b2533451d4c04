// The ways to take parts out of an input.
#pragma once

#include "problem/problem.h"
#include "value/kinds/shaping.h"

namespace gridjudge {

// Something that has a length and can lose a stretch of it.
struct Axis {
    enum class Way : std::uint8_t {
        Elements,  // of the sequence at `path`
        Columns,   // of the grid at `path`
        Diagonal,  // rows and columns together, which keeps a square square
        Calls,     // after the constructor
        Nodes,     // of a kind that has shapes, by one of its cuts
    };

    Way way = Way::Elements;
    std::vector<std::size_t> path;  // through Value::items
    Shaping::Cut cut = nullptr;
};

// The outer axes, and for a small input the inner ones too.
std::vector<Axis> axes_of(const Type& type, const Value& input);

// 0 if the input no longer has this axis.
std::size_t axis_length(const Axis& axis, const Value& input);

// Removes positions `first` up to `last`, and moves the problem's points along. False if a point would go.
bool drop_stretch(const Problem& problem, const Axis& axis, std::size_t first, std::size_t last,
                  Value& input);

// After a drop from a sequence that was `old_length` long: makes the other arguments follow, for constraints
// that tie them to its length.
void follow_drop(const Problem& problem, const Axis& axis, std::size_t first, std::size_t last,
                 std::size_t old_length, Value& input);

}  // namespace gridjudge
