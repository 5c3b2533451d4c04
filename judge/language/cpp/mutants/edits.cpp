#include "language/cpp/mutants/edits.h"

#include <algorithm>
#include <array>
#include <set>

#include "language/cpp/mutants/literals.h"

namespace gridjudge::mutation {
namespace {

struct Swap {
    std::string_view kind, from, to;
};

// Between two operands.
constexpr auto binary_swaps = std::to_array<Swap>({
    {"bound", "<", "<="},       {"bound", "<=", "<"},       {"bound", ">", ">="},
    {"bound", ">=", ">"},       {"comparison", "<", ">"},   {"comparison", "<=", "=="},
    {"comparison", ">", "<"},   {"comparison", ">=", "=="}, {"comparison", "==", "!="},
    {"comparison", "!=", "=="}, {"operator", "+", "-"},     {"operator", "-", "+"},
    {"operator", "*", "+"},     {"operator", "/", "*"},     {"operator", "%", "/"},
    {"operator", "&&", "||"},   {"operator", "||", "&&"},   {"operator", "and", "or"},
    {"operator", "or", "and"},  {"operator", "&", "|"},     {"operator", "|", "&"},
    {"operator", "^", "|"},     {"operator", "<<", ">>"},   {"operator", ">>", "<<"},
    {"operator", "+=", "-="},   {"operator", "+=", "="},    {"operator", "-=", "+="},
    {"operator", "*=", "+="},   {"operator", "/=", "*="},   {"operator", "|=", "="},
    {"operator", "&=", "|="},   {"operator", "^=", "|="},   {"operator", "<<=", ">>="},
    {"operator", ">>=", "<<="},
});

constexpr auto word_swaps = std::to_array<Swap>({
    {"constant", "true", "false"},
    {"constant", "false", "true"},
    {"constant", "INT_MAX", "SHRT_MAX"},
    {"constant", "INT_MIN", "SHRT_MIN"},
    {"constant", "LLONG_MAX", "INT_MAX"},
    {"constant", "LLONG_MIN", "INT_MIN"},
    {"constant", "LONG_MAX", "INT_MAX"},
    {"constant", "LONG_MIN", "INT_MIN"},
    {"operator", "break", "continue"},
    {"operator", "continue", "break"},
});

// Of functions that are being called.
constexpr auto call_swaps = std::to_array<Swap>({
    {"operator", "min", "max"},
    {"operator", "max", "min"},
    {"operator", "min_element", "max_element"},
    {"operator", "max_element", "min_element"},
    {"operator", "abs", ""},
    {"bound", "lower_bound", "upper_bound"},
    {"bound", "upper_bound", "lower_bound"},
});

constexpr auto type_swaps = std::to_array<Swap>({
    {"type", "int64_t", "int32_t"},
    {"type", "uint64_t", "uint32_t"},
    {"type", "__int128", "long long"},
    {"type", "__int128_t", "int64_t"},
    {"type", "double", "float"},
});

constexpr std::string_view below_conditions = "; , ? : return = += -= *= /= %= &= |= ^= <<= >>=";

class EditFinder {
public:
    EditFinder(const Lexemes& code, const Sites& sites) : code_(code), sites_(sites) {}

    std::vector<Edit> find() && {
        for (const Site& site : sites_.all) {
            if (site.droppable) add("statement", site.range, ";");
        }
        for (std::size_t at = 0; at < code_.size(); ++at) {
            narrow_wide_type(at);
            if (sites_.owner[at]) change_expression(at, sites_.all[*sites_.owner[at]]);
            if (code_.is(at, "+= *= ++") && !is_in_step(at))
                growing_.insert(
                    code_.text(ends_operand(code_, at - 1) && code_.is_word(at - 1) ? at - 1 : at + 1));
        }
        for (const Range type : sites_.variable_types) narrow_int(type);
        std::ranges::stable_sort(edits_, {}, [](const Edit& edit) { return edit.bytes.begin; });
        return std::move(edits_);
    }

private:
    void add(std::string_view kind, Range range, std::string_view text) {
        if (range.empty() || code_.spans_directive(range)) return;
        std::optional<std::size_t> site = sites_.owner[range.begin];
        if (site && (!sites_.all[*site].at_run_time || range.end > sites_.all[*site].range.end)) site.reset();
        edits_.push_back({kind, code_.bytes(range), std::string(text), site});
    }

    void swap(std::size_t at, std::span<const Swap> swaps) {
        for (const Swap& one : swaps) {
            if (one.from == code_.text(at)) add(one.kind, {at, at + 1}, one.to);
        }
    }

    bool is_in_step(std::size_t at) const {
        return sites_.owner[at] && sites_.all[*sites_.owner[at]].form == Site::Form::Step;
    }

    void change_expression(std::size_t at, const Site& site) {
        if (code_.opens(at) || code_.closes(at)) return;
        const bool after_operand = at > site.range.begin && ends_operand(code_, at - 1);
        // Not the `*` or `&` of a type.
        if (after_operand && !code_.closes(at + 1) && !code_.is(at + 1, ", [")) {
            swap(at, binary_swaps);
            if (code_.is(at, "&& || and or")) drop_operands(at, site.range);
            if (code_.is(at, "%") && code_.is_word(at + 1) && code_.is(at + 2, "; ) ] ,"))
                add("operator", {at, at + 2}, "");
        }
        if (!after_operand && code_.is(at, "! - ~ not")) add("operator", {at, at + 1}, "");
        // A loop that steps the wrong way tests nothing, and costs a timeout.
        if (code_.is(at, "++ --") && !is_in_step(at))
            add("operator", {at, at + 1}, code_.is(at, "++") ? "--" : "++");
        swap(at, word_swaps);
        if (code_.is(at + 1, "(")) swap(at, call_swaps);
        change_literal(at, site);
    }

    void change_literal(std::size_t at, const Site& site) {
        const std::string_view text = code_.text(at);
        if (code_[at].kind == scanner::TokenKind::Literal) {
            if (const auto other = other_character(text)) add("constant", {at, at + 1}, *other);
        }
        if (!code_.is_number(at)) return;
        const bool is_offset = code_.is(at - 1, "+ -") && ends_operand(code_, at - 2);
        const bool is_size = site.form == Site::Form::Size || (code_.is(at + 1, ">") && code_.closes(at + 1));
        // More room is never a mistake, and an offset of one is rather forgotten than doubled.
        for (const std::string& other : other_numbers(text, !is_size && !(is_offset && text == "1")))
            add(is_offset || is_size ? "bound" : "constant", {at, at + 1}, other);
        if (const auto narrower = narrower_number(text)) add("type", {at, at + 1}, *narrower);
    }

    // The left one, and at the end of a chain the right one too.
    void drop_operands(std::size_t at, Range whole) {
        const std::string_view links = code_.is(at, "&& and") ? "&& and || or" : "|| or";
        const auto is_limit = [&](std::size_t other) {
            return code_.is(other, links) || code_.is(other, below_conditions);
        };
        std::size_t begin = at;
        while (begin > whole.begin && !is_limit(begin - 1) && !code_.opens(begin - 1))
            begin = code_[begin - 1].partner;
        std::size_t end = at + 1;
        while (end < whole.end && !is_limit(end) && !code_.closes(end)) end = code_.after(end);
        if (begin < whole.begin || end > whole.end) return;
        add("condition", {begin, at + 1}, "");
        if (code_.text(end) != code_.text(at)) add("condition", {at, end}, "");
    }

    void narrow_wide_type(std::size_t at) {
        if (!code_.is(at - 1, "long")) swap(at, type_swaps);
        if (!code_.is(at, "long") || code_.is(at - 1, "long")) return;
        std::size_t end = at;
        while (code_.is(end, "long int")) ++end;
        add("type", {at, end}, code_.is(end, "double") ? "" : "int");
    }

    // Most ints only ever hold an index or a copy, so this is for totals and for the elements of tables.
    void narrow_int(Range type) {
        const bool is_table = code_.mentions(type, "vector") || code_.is(type.end, "[");
        if (code_.mentions(type, "const constexpr long short & *") || code_.is(type.begin - 1, "(") ||
            (!is_table && !growing_.contains(code_.text(type.end - 1))))
            return;
        for (std::size_t at = type.begin; at < type.end; ++at) {
            if (code_.is(at, "int") && !code_.mentions(type, "pair tuple"))
                add("type", {at, at + 1}, "short");
        }
    }

    const Lexemes& code_;
    const Sites& sites_;
    std::set<std::string_view> growing_;  // variables that are added to or multiplied
    std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> find_edits(const Lexemes& code, const Sites& sites) {
    return EditFinder(code, sites).find();
}

std::string with_edit(std::string_view text, Range bytes, const Edit& edit) {
    const auto part = [&](std::size_t begin, std::size_t end) { return text.substr(begin, end - begin); };
    std::string edited(part(bytes.begin, edit.bytes.begin));
    // The spaces keep `a+-b` from becoming `a--b`.
    edited.append(" ").append(edit.text).append(" ");
    const std::string_view removed = part(edit.bytes.begin, edit.bytes.end);
    for (std::size_t at = 1; at < removed.size(); ++at) {
        if (removed[at] == '\n') edited += removed[at - 1] == '\\' ? "\\\n" : "\n";
    }
    return edited.append(part(edit.bytes.end, bytes.end));
}

}  // namespace gridjudge::mutation
