// Any bytes are either refused with the file's name, or cases that survive being written and read again.
#include "problem/case_file.h"
#include "target.h"

namespace gridjudge {
namespace {

void check_round_trip(const Problem& problem, const WrittenCase& original) {
    const Value* output = original.output ? &*original.output : nullptr;
    for (const std::string& text : {format_labelled(problem, original.input, output, original.name),
                                    format_json_line(problem, original.input, output, original.name),
                                    format_bare(problem, original.input)}) {
        int count = 0;
        read_cases(problem, text, "written", [&](const WrittenCase& copy) {
            require(copy.input == original.input, "an input reads back");
            ++count;
        });
        require(count == 1, "one case reads back as one");
    }
}

}  // namespace

void fuzz(const std::string& text) {
    for (const Problem& problem : sample_problems()) {
        std::vector<WrittenCase> cases;
        try {
            read_cases(problem, text, "cases.txt",
                       [&](WrittenCase read) { cases.push_back(std::move(read)); });
        } catch (const Error& error) {
            require(std::string_view(error.what()).starts_with("cases.txt:"), "an error names the file");
        }
        for (const WrittenCase& read : cases) check_round_trip(problem, read);
    }
}

}  // namespace gridjudge
