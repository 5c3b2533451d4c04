// Keeping users' text as text, wherever it is shown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::report {

// One line of valid UTF-8. Control characters, direction overrides and invalid bytes become escapes such as
// \n, \x1b and \u202e.
std::string visible(std::string_view text);

// Likewise, but line ends separate lines and tabs become spaces.
std::vector<std::string> visible_lines(std::string_view text);

// visible_lines() for XML or HTML, as an element's content or a quoted attribute.
std::string markup_lines(std::string_view text);
// visible() for XML or HTML.
std::string markup(std::string_view text);

// The columns that visible text takes on a terminal. Colour sequences take none.
std::size_t columns(std::string_view text);

// Visible text without colour, cut to at most `limit` columns with an ellipsis.
std::string clipped(std::string_view text, std::size_t limit);

}  // namespace gridjudge::report
