#include "language/markers.h"

#include <charconv>

#include "base/text.h"

namespace gridjudge {

std::optional<int> marked_leetcode_number(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        const std::size_t id = line.find(" id=", line.find("@lc app="));
        if (id == std::string_view::npos) continue;
        int number = 0;
        std::from_chars(line.data() + id + 4, line.data() + line.size(), number);
        if (number > 0) return number;
    }
    return std::nullopt;
}

bool opens_marked_code(std::string_view comment) {
    return contains(comment, "@lc code=start") || contains(comment, "@lc code=begin") ||
           contains(comment, "leetcode submit region begin");
}

bool closes_marked_code(std::string_view comment) {
    return contains(comment, "@lc code=end") || contains(comment, "leetcode submit region end");
}

}  // namespace gridjudge
