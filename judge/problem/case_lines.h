// What a line of a case file or of a statement's examples is, in English or Chinese, plain or Markdown.
#pragma once

#include <optional>

#include "value/literal_scanner.h"

namespace gridjudge {

enum class LineKind : std::uint8_t {
    End,
    Blank,    // also a code fence, a rule, a picture or the text of a button
    Comment,  // # ...
    Aside,    // // ...
    Heading,  // Example 1:
    Tab,      // Case 1, which an explanation may also contain
    Input,
    Output,
    Expected,
    Stdout,
    Remark,       // Explanation, Note, or the verdict above a result pane
    Constraints,  // the title of that section
    Other,
};

struct CaseLine {
    LineKind kind = LineKind::Other;
    std::size_t start = 0;    // of the label, or of the text if there is none
    std::size_t content = 0;  // after the label
};

// Looks at the start of the text in front of `scanner`, which need not be the start of a line.
CaseLine classify_line(LiteralScanner scanner);

// Moves to the start of the next line and returns what it passed, without the line end.
std::string_view take_line(LiteralScanner& scanner);

// Passes Markdown's emphasis and code marks, and returns the next character of the line.
char32_t skip_marks(LiteralScanner& scanner);

// Passes `name =` and returns the name, or else does not move.
std::optional<std::string_view> accept_argument_name(LiteralScanner& scanner);

// Whether the line goes on with a value or with `name =`.
bool starts_value(LiteralScanner scanner);

}  // namespace gridjudge
