// Text as people save it, turned into UTF-8.
#pragma once

#include <string>

namespace gridjudge {

// Valid UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, UTF-16 or UTF-32 (with or without a
// mark), GBK or Windows-1252, and any line ends. Lines keep their numbers. Linear, and never fails.
std::string decode_text(std::string bytes);

}  // namespace gridjudge
