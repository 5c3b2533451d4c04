// The English and Chinese words of constraint bullets, reduced to the ideas that decide their meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridjudge::importing {

enum class Idea : std::uint8_t {
    Filler,  // changes nothing, and is dropped
    Unknown,
    Is,
    Consists,
    Or,
    Not,
    To,
    Each,
    Total,
    // Things.
    Elements,
    Scalars,
    Strings,
    Pairs,
    Edges,
    Rows,
    Columns,
    Nodes,
    Calls,
    Count,
    Length,
    Sum,
    Symbols,
    // Bounds.
    Range,
    AtMost,
    AtLeast,
    Below,
    Above,
    Exactly,
    Positive,
    NonNegative,
    Empty,
    // Properties.
    Unique,
    Repeated,
    Same,
    Sorted,
    Descending,
    Strictly,
    Permutation,
    Even,
    Odd,
    Multiple,
    PowerOfTwo,
    SelfLoops,
    LeadingZeros,
    OuterSpaces,
    SingleSpaces,
    // Alphabets.
    Letters,
    Lower,
    Upper,
    Digits,
    Characters,
    // Terms with a text of their own.
    Amount,
    Quoted,
    Interval,
    Method,
};

struct Entry {
    Idea idea = Idea::Unknown;
    std::string_view value;  // an Amount's digits, or the members of Characters
    std::size_t size = 0;    // of the phrase that matched
};

// The longest phrase at the start of `text`, which is in lower case.
std::optional<Entry> look_up(std::string_view text);

}  // namespace gridjudge::importing
