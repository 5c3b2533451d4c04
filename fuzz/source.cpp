// Any bytes are either refused, or give units that are whole and sound.
#include "language/cpp/reader/source.h"
#include "signature/signature.h"

#include "base/text.h"
#include "signature/token.h"
#include "target.h"

namespace gridjudge {
namespace {

// Including one would make the run depend on the machine's own files.
bool may_name_absolute_path(const std::string& text) {
    using namespace scanner;
    const std::string plain = with_plain_spaces(text);
    const std::vector<Token> tokens = tokenize(plain);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view next = text_at(tokens, at + 1);
        const std::string_view name = next.starts_with('"') ? next.substr(1) : tokens[at] == "<" ? next : "";
        if (name.starts_with('/') || name.starts_with('\\')) return true;
    }
    return false;
}

void check_units(const SourceFile& file, const Harness& harness) {
    const Fit fit = file.fit(harness);
    const std::vector<Unit> units = file.solutions(harness);
    require(!units.empty(), "there is always a unit");
    for (const Unit& unit : units) {
        if (!unit.refusal.empty()) continue;
        require(fit != Fit::None, "a file with a solution fits");
        require(!unit.class_name.empty() || !unit.function.empty(), "a solution has a name");
        require(unit.text.ends_with('\n') && !unit.text.ends_with("\\\n"), "a unit ends its last line");
    }
}

}  // namespace

void fuzz(const std::string& text) {
    const std::string decoded = decode_text(text);
    require(!contains(decoded, "\r"), "line ends are unified");
    if (may_name_absolute_path(decoded)) return;
    try {
        const SourceFile file("no such folder/mine.cpp", text);
        file.leetcode_number();
        file.function_names();
        check_units(file, sample_problems().front().harness);
        check_units(file, sample_problems().back().harness);
        check_units(file, file.infer_harness());
    } catch (const Error& error) {
        require(contains(error.what(), "mine.cpp"), "an error names the file");
    }
    try {
        const std::string written = spelling(parse_signature(text));
        require(spelling(parse_signature(written)) == written, "a signature reads back");
    } catch (const SyntaxError& error) {
        require(error.offset <= text.size(), "a fault lies inside the text");
    }
}

}  // namespace gridjudge
