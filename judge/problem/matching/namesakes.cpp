#include "problem/matching/namesakes.h"

#include <sstream>

#include "base/error.h"
#include "base/text.h"
#include "signature/signature.h"

namespace gridjudge {

std::vector<ProblemHeading> parse_namesakes(std::string_view text, const std::string& file) {
    std::vector<ProblemHeading> namesakes;
    std::size_t line_number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++line_number;
        if (trim(line).empty() || line.starts_with('#')) continue;
        std::istringstream fields{std::string(line)};
        int number = 0;
        std::string slug;
        std::string signature;
        if (!std::getline(fields >> number >> slug >> std::ws, signature))
            throw Error("{}:{}: expected a number, a slug and a signature", file, line_number);
        try {
            namesakes.push_back({slug, number, Harness::function(parse_signature(signature))});
        } catch (const SyntaxError& error) {
            throw Error("{}:{}: {}", file, line_number, error.what());
        }
    }
    return namesakes;
}

}  // namespace gridjudge
