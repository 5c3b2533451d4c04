// A value of any Type. It does not know its type, and a row of a grid is one allocation.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "value/type.h"

namespace gridjudge {

// The usual gap, such as a missing child in a tree's level order. wire.h has the others.
inline constexpr Cell null_cell = wire::null_node;

// Of a cell in a sequence that has gaps.
inline bool is_gap(Cell cell) {
    return cell <= wire::last_mark;
}

// Whether a cell of this sequence is no element of it.
inline bool is_gap(const Type& sequence, Cell cell) {
    return is_gap(cell) && sequence.traits().has_gaps;
}

// How many of the cells are no gaps.
std::size_t count_nodes(const std::vector<Cell>& cells);

inline Cell from_double(double number) {
    return std::bit_cast<Cell>(number);
}
inline double to_double(Cell cell) {
    return std::bit_cast<double>(cell);
}

//   a scalar         `scalar`
//   a flat sequence  `cells`
//   other vectors    `items`
//   a Tuple          `items`, one per part
//   Calls            `items`, one per call: its `scalar` is the method's index and its `items` are the
//                    arguments, or, among answers, the single result (none for void)
struct Value {
    Cell scalar = 0;
    std::vector<Cell> cells;
    std::vector<Value> items;

    // The length of a sequence, counting its gaps.
    std::size_t size() const { return cells.size() + items.size(); }

    friend bool operator==(const Value&, const Value&) = default;
};

// What `.length` means in a constraint: size() without the gaps.
std::size_t length_of(const Type& type, const Value& value);

// How many scalars the value holds; for Calls, how many calls.
std::size_t element_count(const Type& type, const Value& value);

// What the size of such a value is counted in: "node", "character".
std::string_view size_noun(const Type& type);

// The size of an input for people: "41x37", "1,000 elements", "12 calls". Empty if it has only scalars.
std::string describe_size(const Type& type, const Value& input);

// A non-empty grid whose rows all have the same length, which is not 0.
bool is_rectangle(const Value& grid);

}  // namespace gridjudge
