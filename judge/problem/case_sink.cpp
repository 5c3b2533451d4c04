#include "problem/case_sink.h"

#include "base/text.h"

namespace gridjudge {

CaseLine CaseSink::next_line(LiteralScanner& scanner) {
    for (bool in_comment = false;;) {
        const CaseLine line = classify_line(scanner);
        const bool comment = line.kind == LineKind::Comment || line.kind == LineKind::Aside;
        if (!comment && line.kind != LineKind::Blank) return line;
        scanner.seek(line.content);
        const std::string_view words = trim(take_line(scanner));
        if (comment && !in_comment) name_.clear();
        if (comment && !words.empty()) name_.append(name_.empty() ? "" : " ").append(words);
        in_comment = comment;
    }
}

WrittenCase CaseSink::open(std::size_t offset, WrittenArguments arguments) {
    require_valid(problem_, arguments, text_);
    const Position step = position_of(text_.substr(counted_to_), offset - counted_to_);
    position_ = {position_.line + step.line - 1, step.column + (step.line == 1 ? position_.column - 1 : 0)};
    counted_to_ = offset;
    return {std::move(arguments.input), std::nullopt, std::exchange(name_, {}), position_};
}

void finish_values(LiteralScanner& scanner, std::string_view whole) {
    if (skip_marks(scanner) == ',' || scanner.peek_on_line() == ';') scanner.advance();
    const char32_t next = skip_marks(scanner);
    if (next == '\n' || next == '#' || scanner.rest().starts_with("//")) {
        take_line(scanner);
        return;
    }
    const LineKind kind = classify_line(scanner).kind;
    if (kind != LineKind::Other && kind != LineKind::Blank) return;
    if (starts_value(scanner)) {
        throw SyntaxError(scanner.offset(),
                          fmt::format("{} is complete, so this value is one too many", whole));
    }
    scanner.expected(fmt::format("the end of the line after {}", whole));
}

}  // namespace gridjudge
