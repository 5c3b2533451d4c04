// What there is to show of one case, whatever it is drawn on. A Scene points into the problem and the values
// that it was made from, and its text is not yet escaped.
#pragma once

#include "check/result.h"
#include "report/diagram/diagram.h"

namespace gridjudge::report {

// Some rows or some columns.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

// At most `length` of `total`, with `centre` as near their middle as the edges allow.
Span span_around(std::size_t centre, std::size_t length, std::size_t total);

// "rows 240-250, columns 0-14".
std::string describe_window(Span rows, Span span);

// The entries of Problem::cells that are no colour.
inline constexpr std::string_view empty_point = "empty";
inline constexpr std::string_view black_stone = "black stone";
inline constexpr std::string_view white_stone = "white stone";

// The number in a look of the form "#rrggbb".
std::optional<std::uint32_t> colour_of(std::string_view look);

// Whether dark text reads better on this colour than light text.
inline bool is_light(std::uint32_t colour) {
    return 3 * (colour >> 16) + 6 * (colour >> 8 & 0xff) + (colour & 0xff) > 1400;
}

struct CallRow {
    std::size_t number = 0;  // 0 is the constructor
    std::string call;        // "place(0, 1)"
    std::string expected;
    std::string returned;
    bool wrong = false;
    std::size_t left_out = 0;  // how many calls just before this one are not shown
};

struct Scene {
    std::vector<Exhibit> exhibits;         // the arguments, then the answers; of a design class, only some
    std::vector<Diagram> diagrams;         // of those that are small linked structures
    std::vector<CallRow> calls;            // a design class, up to the first wrong answer
    std::vector<std::string> differences;  // where long answers differ, in words
};

// `wrong` says that `actual` was rejected.
Scene make_scene(const Problem& problem, const Value& input, const std::optional<Value>& expected = {},
                 const std::optional<Value>& actual = {}, bool wrong = false);

// The arguments as LeetCode's test-case box takes them. None if they are long, or if the scene shows just
// that.
std::vector<std::string> pasteable(const Problem& problem, const Scene& scene, const Value& input);

}  // namespace gridjudge::report
