// Case files: labelled, bare and JSON Lines.
#pragma once

#include <functional>
#include <optional>

#include "base/error.h"
#include "problem/problem.h"

namespace gridjudge {

struct WrittenCase {
    Value input;
    std::optional<Value> output;
    std::string name;  // from the comment or heading above it; may be empty
    Position position;
};

// Calls `take` with each case in order, so that memory need not grow with the file. `bytes` may be in any
// encoding that decode_text reads. Anything ambiguous, ragged, cut short or outside the constraints throws
// Error with `file`, line and column. A file with no case at all is not an error here.
void read_cases(const Problem& problem, std::string bytes, const std::string& file,
                const std::function<void(WrittenCase)>& take);

// A case in the labelled form, ending in a blank line. `name` becomes a one-line comment unless it is empty.
std::string format_labelled(const Problem& problem, const Value& input, const Value* output,
                            std::string_view name);

// {"input":[...],"output":...,"origin":"..."} and a newline.
std::string format_json_line(const Problem& problem, const Value& input, const Value* output,
                             std::string_view origin);

// One argument a line, as in LeetCode's test-case box.
std::string format_bare(const Problem& problem, const Value& input);

}  // namespace gridjudge
