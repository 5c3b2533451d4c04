#include "problem/case_lines.h"

#include <algorithm>

#include "base/text.h"

namespace gridjudge {
namespace {

struct LabelPhrase {
    std::string_view text;
    LineKind kind;
    bool open_ended = false;  // any words may follow it without a colon
};

constexpr LabelPhrase label_phrases[] = {
    {"input", LineKind::Input},
    {"output", LineKind::Output},
    {"expected", LineKind::Expected},
    {"expected output", LineKind::Expected},
    {"expected answer", LineKind::Expected},
    {"inputs", LineKind::Input},
    {"your input", LineKind::Input},
    {"last executed input", LineKind::Input},
    {"sample input", LineKind::Input},
    {"输入", LineKind::Input},
    {"最后执行的输入", LineKind::Input},
    {"outputs", LineKind::Output},
    {"your output", LineKind::Output},
    {"your answer", LineKind::Output},
    {"sample output", LineKind::Output},
    {"输出", LineKind::Output},
    {"预期结果", LineKind::Expected},
    {"预期输出", LineKind::Expected},
    {"期望输出", LineKind::Expected},
    {"stdout", LineKind::Stdout},
    {"your stdout", LineKind::Stdout},
    {"标准输出", LineKind::Stdout},
    {"example", LineKind::Heading},
    {"examples", LineKind::Heading},
    {"示例", LineKind::Heading},
    {"样例", LineKind::Heading},
    {"例子", LineKind::Heading},
    {"case", LineKind::Tab},
    {"test", LineKind::Tab},
    {"test case", LineKind::Tab},
    {"testcase", LineKind::Tab},
    {"测试用例", LineKind::Tab},
    {"explanation", LineKind::Remark, true},
    {"explanations", LineKind::Remark},
    {"解释", LineKind::Remark, true},
    {"说明", LineKind::Remark},
    {"note", LineKind::Remark},
    {"notes", LineKind::Remark},
    {"注意", LineKind::Remark},
    {"follow up", LineKind::Remark, true},
    {"follow-up", LineKind::Remark, true},
    {"进阶", LineKind::Remark},
    {"accepted", LineKind::Remark, true},
    {"wrong answer", LineKind::Remark, true},
    {"runtime", LineKind::Remark, true},
    {"time limit exceeded", LineKind::Remark, true},
    {"memory limit exceeded", LineKind::Remark, true},
    {"output limit exceeded", LineKind::Remark, true},
    {"通过", LineKind::Remark},
    {"解答错误", LineKind::Remark, true},
    {"执行出错", LineKind::Remark, true},
    {"执行用时", LineKind::Remark, true},
    {"超出时间限制", LineKind::Remark, true},
    {"超出内存限制", LineKind::Remark, true},
    {"constraints", LineKind::Constraints},
    {"constraint", LineKind::Constraints},
    {"提示", LineKind::Constraints},
    {"限制", LineKind::Constraints},
    {"约束", LineKind::Constraints},
    {"约束条件", LineKind::Constraints},
    {"数据范围", LineKind::Constraints},
    {"use testcase", LineKind::Blank},
    {"open testcase", LineKind::Blank},
    {"contribute a testcase", LineKind::Blank},
    {"test result", LineKind::Blank},
    {"diff", LineKind::Blank},
    {"添加到测试用例", LineKind::Blank},
    {"贡献测试用例", LineKind::Blank},
    {"测试结果", LineKind::Blank},
};

bool is_digit_code(char32_t code) {
    return code >= '0' && code <= '9';
}

bool is_name_start(char32_t code) {
    return ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || code == '_';
}

bool ends_line(char32_t code) {
    return code == '\n' || code == LiteralScanner::end;
}

// Letter case and the kind of space do not matter. The phrase must not be the start of a longer word.
bool accept_phrase(LiteralScanner& scanner, std::string_view phrase) {
    for (const char letter : phrase) {
        const std::string_view rest = scanner.rest();
        if (letter == ' ') {
            scanner.peek_on_line();
        } else if (!rest.empty() && (rest[0] == letter || (letter >= 'a' && (rest[0] | 0x20) == letter))) {
            scanner.seek(scanner.offset() + 1);
        } else {
            return false;
        }
    }
    const std::string_view rest = scanner.rest();
    return (phrase[0] & 0x80) != 0 || rest.empty() || rest[0] == '_' || !is_name_start(rest[0]);
}

// Passes quotation marks, a list's bullet or number, and emphasis.
void skip_line_marks(LiteralScanner& scanner) {
    while (scanner.peek_on_line() == '>') scanner.advance();
    const std::string_view head = scanner.rest().substr(0, 8);
    const std::size_t digits = std::min(head.find_first_not_of("0123456789"), head.size());
    for (const std::string_view mark : {"- ", "+ ", "• ", ". ", ") "}) {
        if (head.substr(digits).starts_with(mark) && (digits > 0) == (mark[0] == '.' || mark[0] == ')')) {
            scanner.seek(scanner.offset() + digits + mark.size());
        }
    }
    if (skip_marks(scanner) == '_' && scanner.rest().starts_with("__")) scanner.seek(scanner.offset() + 2);
}

bool is_decoration(LiteralScanner scanner) {
    scanner.peek_on_line();
    for (const std::string_view start : {"![", "<img", "<pre>", "</pre>"}) {
        if (scanner.rest().starts_with(start)) {
            const std::string_view line = trim(take_line(scanner));
            return start[1] == 'p' || start[1] == '/' ? line == start
                                                      : line.ends_with(start[0] == '!' ? ')' : '>');
        }
    }
    const bool fence = scanner.rest().starts_with("```") || scanner.rest().starts_with("~~~");
    std::size_t size = 0;
    for (char32_t next = 0; !ends_line(next = scanner.peek_on_line()); scanner.advance(), ++size) {
        const bool rule = next == '-' || next == '=' || next == '*' || next == '_';
        if (!rule && !(fence && (next == '`' || next == '~' || next == '+' || is_name_start(next))))
            return false;
    }
    return size >= 3;
}

// Passes a heading's number or a label's colon, with the emphasis around them. Says if there was a colon.
bool accept_label_end(LiteralScanner& scanner, bool numbered) {
    const auto marks = [&] {
        while (skip_marks(scanner) == '_' && scanner.rest().starts_with("__"))
            scanner.seek(scanner.offset() + 2);
        return scanner.peek_on_line();
    };
    while (numbered && (is_digit_code(marks()) || marks() == '#' || marks() == '.')) scanner.advance();
    if (marks() != ':') return false;
    scanner.advance();
    marks();
    return true;
}

// `strict` asks for a colon or a line of its own.
std::optional<CaseLine> match_label(const LiteralScanner& at, const LabelPhrase& phrase, bool strict) {
    LiteralScanner scanner = at;
    if (!accept_phrase(scanner, phrase.text)) return std::nullopt;
    const bool titles = phrase.kind == LineKind::Heading || phrase.kind == LineKind::Tab;
    const bool has_value = phrase.kind >= LineKind::Input && phrase.kind <= LineKind::Expected;
    // "Input 2:" is numbered, but "Output 2" is not.
    LiteralScanner numbered = scanner;
    const bool colon = accept_label_end(numbered, true);
    if (colon || titles) {
        scanner = numbered;
    } else {
        accept_label_end(scanner, false);
    }
    const bool fits = ends_line(scanner.peek_on_line()) || (colon && phrase.kind != LineKind::Blank) ||
                      (!strict && (phrase.open_ended || (has_value && starts_value(scanner))));
    if (!fits) return std::nullopt;
    return CaseLine{phrase.kind, at.offset(), scanner.offset()};
}

std::optional<CaseLine> find_label(const LiteralScanner& at, bool strict) {
    LiteralScanner named = at;
    if (at.rest().empty() || accept_argument_name(named)) return std::nullopt;
    const int initial = at.rest()[0] | 0x20;
    for (const LabelPhrase& phrase : label_phrases) {
        if ((phrase.text[0] | 0x20) != initial) continue;
        if (const std::optional<CaseLine> line = match_label(at, phrase, strict)) return line;
    }
    return std::nullopt;
}

}  // namespace

CaseLine classify_line(LiteralScanner scanner) {
    const char32_t first = scanner.peek_on_line();
    const std::size_t start = scanner.offset();
    if (first == LiteralScanner::end) return {LineKind::End, start, start};
    if (first == '\n' || is_decoration(scanner)) return {LineKind::Blank, start, start};
    if (scanner.rest().starts_with("//")) return {LineKind::Aside, start, start + 2};
    if (first == '#') {
        // One mark makes a comment, even of a label. More make a Markdown heading, which may be a label.
        const bool markdown = scanner.rest().starts_with("##");
        do {
            scanner.advance();
        } while (scanner.rest().starts_with('#'));
        const CaseLine comment{LineKind::Comment, start, scanner.offset()};
        skip_marks(scanner);
        return markdown ? find_label(scanner, true).value_or(comment) : comment;
    }
    const bool bullet = first == '-' || first == '+' || is_digit_code(first);
    skip_line_marks(scanner);
    if (ends_line(scanner.peek_on_line()) && !bullet) return {LineKind::Blank, start, start};
    // What looked like a bullet in front of a value may be part of it.
    const std::size_t text = bullet && !is_name_start(scanner.peek_on_line()) ? start : scanner.offset();
    return find_label(scanner, false).value_or(CaseLine{LineKind::Other, text, text});
}

std::string_view take_line(LiteralScanner& scanner) {
    const std::string_view rest = scanner.rest();
    const std::string_view line = rest.substr(0, rest.find('\n'));
    scanner.seek(scanner.offset() + std::min(line.size() + 1, rest.size()));
    return line;
}

char32_t skip_marks(LiteralScanner& scanner) {
    char32_t next = 0;
    while ((next = scanner.peek_on_line()) == '*' || next == '`') scanner.advance();
    return next;
}

std::optional<std::string_view> accept_argument_name(LiteralScanner& scanner) {
    LiteralScanner ahead = scanner;
    if (!is_name_start(skip_marks(ahead))) return std::nullopt;
    const std::string_view rest = ahead.rest();
    const std::string_view name(rest.begin(), std::ranges::find_if(rest, [](char c) {
                                    return !is_name_start(c) && !is_digit_code(c);
                                }));
    ahead.seek(ahead.offset() + name.size());
    if (name.empty() || skip_marks(ahead) != '=') return std::nullopt;
    ahead.advance();
    scanner = ahead;
    return name;
}

bool starts_value(LiteralScanner scanner) {
    const char32_t next = skip_marks(scanner);
    if (ends_line(next)) return false;
    if (next == '-') {
        scanner.advance();
        return !scanner.rest().empty() && is_digit_code(scanner.rest()[0]);
    }
    return is_digit_code(next) || scanner.at_quote() || scanner.at_bracket() ||
           accept_argument_name(scanner) || scanner.accept_word("true") || scanner.accept_word("false") ||
           scanner.accept_null();
}

}  // namespace gridjudge
