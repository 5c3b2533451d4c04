// A statement's HTML as text.
#pragma once

#include <string>
#include <string_view>

namespace gridjudge::importing {

// Both leave out what the page hides, and write exponents as 10^5 and subscripts as x_i.
struct RenderedHtml {
    std::string markdown;
    // For reading by the importer: one line per paragraph, "- " before each list item, indented by its depth,
    // and no mark but `code`.
    std::string plain;
};

bool looks_like_html(std::string_view text);

// Throws Error for a page far larger or deeper than a statement.
RenderedHtml render_html(const std::string& html);

}  // namespace gridjudge::importing
