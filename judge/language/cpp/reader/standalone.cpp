#include "base/text.h"
#include "language/cpp/reader/source.h"

namespace gridjudge {

std::string standalone_text(const Unit& unit) {
    std::string text;
    for (const std::string_view line : split_lines(unit.text)) {
        if (!trim(line).starts_with("#") || !contains(line, source_marker)) text.append(line) += '\n';
    }
    return text;
}

}  // namespace gridjudge
