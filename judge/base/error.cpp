#include "base/error.h"

#include <unicode/utf8.h>

#include <cerrno>
#include <system_error>

namespace gridjudge {

Position position_of(std::string_view text, std::size_t offset) {
    Position position;
    for (const char byte : text.substr(0, offset)) {
        if (byte == '\n') {
            position = {position.line + 1, 1};
        } else if (!U8_IS_TRAIL(byte)) {
            ++position.column;
        }
    }
    return position;
}

Error error_at(std::string_view file, Position position, std::string_view message) {
    return Error("{}:{}:{}: {}", file, position.line, position.column, message);
}

Error system_error(std::string_view action) {
    return Error("{}: {}", action, std::generic_category().message(errno));
}

}  // namespace gridjudge
