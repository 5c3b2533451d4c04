// Any text is either refused at a place inside it, or a value that survives being written and read again.
#include "target.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

void read_as(const Type& type, const std::string& text) {
    Value value;
    try {
        value = parse_literal(type, text);
    } catch (const SyntaxError& error) {
        return require(error.offset <= text.size(), "a fault lies inside the text");
    }
    const std::string written = format_literal(type, value);
    require(format_literal(type, parse_literal(type, written)) == written, "a literal reads back");
}

}  // namespace

void fuzz(const std::string& text) {
    for (const Problem& problem : sample_problems()) {
        read_as(problem.input, text);
        if (problem.harness.is_design()) continue;
        read_as(problem.output, text);
        for (const Type& parameter : problem.input.parts) read_as(parameter, text);
    }
}

}  // namespace gridjudge
