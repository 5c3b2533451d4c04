// A saved answer of LeetCode's API.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gridjudge::importing {

// One of the values that a case lists, by its name and its outward form.
struct ListedValue {
    enum class Form : std::uint8_t { Integer, Text, Array, Other };

    std::string name;
    Form form = Form::Other;
};

// A field that the record lacks is empty.
struct Record {
    std::string slug;
    std::string title;
    std::string category;
    std::optional<int> number;
    bool paid = false;
    std::vector<std::string> statements;  // HTML, English before Chinese
    std::string starter;                  // the C++ snippet
    std::string method;
    std::vector<ListedValue> listed;
    std::optional<std::size_t> output_parameter;
    std::string example_inputs;  // in the bare form
};

// The JSON of a record, without a comment or a code fence around it. Empty if the text is something else.
std::string record_json(std::string_view text);

// Throws Error if the text is not JSON, or holds no question.
Record read_record(const std::string& json);

}  // namespace gridjudge::importing
