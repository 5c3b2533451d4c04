#include "language/cpp/mutants/sites.h"

#include <algorithm>
#include <set>

namespace gridjudge::mutation {
namespace {

constexpr std::string_view number_types = "bool char short int long unsigned signed float double __int128";
constexpr std::string_view specifiers =
    "const static constexpr constinit inline mutable volatile thread_local register extern typename struct";
constexpr std::string_view before_operands = "return throw new delete else case goto sizeof and or not do";
// Statements that check, print or save time and memory. No answer depends on them.
constexpr std::string_view housekeeping =
    "assert cout cerr clog printf fprintf puts cin sync_with_stdio reserve shrink_to_fit discard";
constexpr int deepest_nesting = 200;

class SiteFinder {
public:
    explicit SiteFinder(const Lexemes& code) : code_(code) { found_.owner.resize(code.size()); }

    Sites find() && {
        members(code_.code());
        at_run_time_ = false;
        for (const Range body : code_.macro_bodies()) site(body, Site::Form::Value);
        return std::move(found_);
    }

private:
    // The declarations of a namespace or a class.
    void members(Range range) {
        if (depth_ >= deepest_nesting) return;
        ++depth_;
        for (std::size_t at = range.begin; at < range.end;) at = member({at, range.end});
        --depth_;
    }

    // This and statement() read the first thing in `rest`, and return where the next starts.
    std::size_t member(Range rest) {
        const std::size_t at = rest.begin;
        if (code_.is(at, "public private protected : ; template") || code_.opens(at)) return code_.after(at);
        const std::size_t end = code_.find(rest, ";");
        if (code_.is(at, "using typedef static_assert enum")) return end + 1;
        const std::size_t brace = code_.find({at, end}, "{");
        if (code_.is(at, "namespace class struct union") && brace < end &&
            code_.find({at, brace}, "( =") == brace) {
            members(code_.inside(brace));
            return code_.after(brace);
        }
        const std::size_t head = code_.find({at, brace}, "( = operator");
        if (brace < end && head < brace && !code_.is(head, "=")) return function({at, end}, head);
        if (const auto name = declared_name({at, end})) declaration({at, end}, *name);
        return end + 1;
    }

    std::size_t function(Range rest, std::size_t head) {
        const bool was_at_run_time = at_run_time_;
        at_run_time_ &= !code_.mentions({rest.begin, head}, "constexpr consteval");
        std::size_t at = code_.find({head, rest.end}, ": {");
        while (at < rest.end && code_.is(at, ": ,")) {
            at = code_.find({at, rest.end}, "( {");
            values(code_.inside(at));
            at = code_.after(at);
        }
        if (at < rest.end && code_.is(at, "{")) block(code_.inside(at), false);
        at_run_time_ = was_at_run_time;
        return code_.after(at);
    }

    // `optional` says that what follows the block runs if the block does not.
    void block(Range range, bool optional) {
        for (std::size_t at = range.begin; at < range.end;) at = statement({at, range.end}, optional);
    }

    std::size_t statement(Range rest, bool optional) {
        if (rest.empty() || depth_ >= deepest_nesting) return rest.end;
        ++depth_;
        const std::size_t next =
            code_.is(rest.begin, "if while for switch catch") ? control(rest) : plain(rest, optional);
        --depth_;
        return next;
    }

    std::size_t plain(Range rest, bool optional) {
        const std::size_t at = rest.begin;
        if (code_.is(at, "{")) block(code_.inside(at), optional);
        if (code_.is(at, "{ ;")) return code_.after(at);
        if (code_.is(at, "else do try") || (code_.is(at, "[") && code_.is(at + 1, "[")))
            return statement({code_.after(at), rest.end}, false);
        if (code_.is(at, "case") || code_.is(at + 1, ":")) return code_.find(rest, ":") + 1;
        if (code_.is(at, "using typedef static_assert enum class struct union")) return member(rest);
        const std::size_t end = code_.find(rest, ";");
        if (const auto name = declared_name({at, end})) {
            declaration({at, end}, *name);
            return end + 1;
        }
        // A macro that stands for the head of a loop.
        if (const std::size_t body = code_.after(at + 1);
            code_.is_word(at) && !code_.is(at, before_operands) && code_.is(at + 1, "(") && body < end &&
            (code_.is(body, "{ ++ --") || code_.is_word(body))) {
            values(code_.inside(at + 1));
            return statement({body, rest.end}, false);
        }
        if (end < rest.end && !code_.is(at, "delete") && code_.find({at, end}, housekeeping) == end)
            site({at, end + 1}, Site::Form::Statement, optional || !code_.is(at, "return throw"));
        return end + 1;
    }

    std::size_t control(Range rest) {
        const std::size_t keyword = rest.begin;
        const std::size_t opening = code_.find(rest, "(");
        if (opening == rest.end) return rest.end;
        const Range head = code_.inside(opening);
        const std::size_t first = code_.find(head, ";");
        const Range others{first < head.end ? first + 1 : head.begin, head.end};
        if (first < head.end) clause({head.begin, first}, Site::Form::Step);
        if (code_.is(keyword, "for")) {
            loop_head(others);
        } else if (!code_.is(keyword, "catch") && opening == keyword + 1) {
            clause(others, code_.is(keyword, "switch") ? Site::Form::Value : Site::Form::Condition);
        }
        const Range body{code_.after(opening), rest.end};
        const std::size_t body_end =
            code_.is(body.begin, "{") ? code_.after(body.begin) : code_.find(body, ";") + 1;
        const std::size_t next = statement(body, code_.is(keyword, "if") && !code_.is(body_end, "else"));
        return code_.is(keyword, "if") && code_.is(next, "else") ? statement({next + 1, rest.end}, false)
                                                                 : next;
    }

    // After the first clause, if it has one.
    void loop_head(Range range) {
        if (const std::size_t second = code_.find(range, ";"); second < range.end) {
            clause({range.begin, second}, Site::Form::Condition);
            site({second + 1, range.end}, Site::Form::Step);
        } else {
            values({code_.find(range, ":") + 1, range.end});
        }
    }

    // An expression, or a declaration with an initialiser.
    void clause(Range range, Site::Form form) {
        const std::optional<std::size_t> name = declared_name(range);
        if (name && (form == Site::Form::Step || code_.is(*name + 1, "="))) {
            declaration(range, *name);
        } else {
            site(range, form);
        }
    }

    // The first name that a declaration of variables declares, or the bracket of a structured binding.
    std::optional<std::size_t> declared_name(Range range) const {
        std::size_t at = range.begin;
        while (code_.is(at, specifiers)) ++at;
        const std::size_t type = at;
        while (code_.is(at, number_types)) ++at;
        while (at == type || code_.is(at, "::")) {
            if (code_.is(at, "::")) ++at;
            if (!code_.is_word(at) || code_.is(at, before_operands)) return std::nullopt;
            const bool has_arguments = code_.is(at + 1, "<") || code_.is(at, "decltype");
            at = has_arguments && code_.opens(at + 1) ? code_.after(at + 1) : at + 1;
        }
        while (code_.is(at, "* & && const constexpr static")) ++at;
        const bool named = code_.is_word(at) && !code_.is(at, before_operands) &&
                           (at + 1 == range.end || code_.is(at + 1, "= , ( { ["));
        const bool binds = code_.is(type, "auto") && code_.is(at, "[");
        return at < range.end && (named || binds) ? std::optional(at) : std::nullopt;
    }

    void declaration(Range range, std::size_t first_name) {
        const Range type{range.begin, first_name};
        const bool was_at_run_time = at_run_time_;
        const bool is_const = code_.find(type, "const") < type.end;
        found_.variable_types.push_back({type.begin, first_name + 1});
        for (std::size_t name = first_name; name < range.end;) {
            const std::size_t end = code_.find({name, range.end}, ",");
            while (code_.is(name, "* &")) ++name;
            std::size_t at = code_.after(name);
            const bool is_scalar = !code_.is(at, "[") && !code_.mentions(type, "<");
            const bool constant = code_.mentions(type, "constexpr constinit") ||
                                  (is_const && is_scalar && !names_a_variable({at, end}));
            if (constant) constants_.insert(code_.text(name));
            at_run_time_ = false;
            for (; at < end && code_.is(at, "["); at = code_.after(at))
                site(code_.inside(at), Site::Form::Size);
            at_run_time_ = was_at_run_time && !constant;
            if (at < end && (!code_.is(at, "(") || !are_parameters(code_.inside(at))))
                values(code_.is(at, "=") ? Range{at + 1, end} : code_.inside(at));
            name = end + 1;
        }
        at_run_time_ = was_at_run_time;
    }

    bool are_parameters(Range range) const {
        const Range first{range.begin, code_.find(range, ",")};
        const std::optional<std::size_t> name = declared_name(first);
        return name && !(*name == first.begin + 2 && code_.is(first.begin + 1, "*") &&
                         !code_.is(first.begin, number_types) && code_.text(first.begin).front() >= 'a');
    }

    // A name in capitals is taken for a macro.
    bool names_a_variable(Range range) const {
        for (std::size_t at = range.begin; at < range.end; ++at) {
            const bool has_lower_case = std::ranges::any_of(
                code_.text(at), [](char letter) { return letter >= 'a' && letter <= 'z'; });
            if (code_.is_word(at) && has_lower_case && !code_.is(at, number_types) &&
                !constants_.contains(code_.text(at)))
                return true;
        }
        return false;
    }

    // A list with commas, and the lists in braces within it.
    void values(Range range) {
        for (std::size_t at = range.begin; at < range.end && depth_ < deepest_nesting;) {
            const std::size_t end = code_.find({at, range.end}, ",");
            if (code_.is(at, ".")) at += code_.is(at + 2, "=") ? 3 : 2;
            ++depth_;
            if (code_.is(at, "{")) {
                values(code_.inside(at));
            } else {
                site({at, end}, Site::Form::Value);
            }
            --depth_;
            at = end + 1;
        }
    }

    void site(Range range, Site::Form form, bool droppable = false) {
        if (range.empty()) return;
        const std::size_t number = found_.all.size();
        found_.all.push_back({range, form, at_run_time_ && !code_.spans_directive(range), droppable});
        for (std::size_t at = range.begin; at < range.end; ++at) {
            const bool starts_lambda =
                code_.is(at, "[") && (at == range.begin || !ends_operand(code_, at - 1));
            const std::size_t body = starts_lambda ? code_.find({at, range.end}, "{") : range.end;
            if (body == range.end) {
                found_.owner[at] = number;
                continue;
            }
            block(code_.inside(body), false);
            at = code_.after(body) - 1;
        }
    }

    const Lexemes& code_;
    Sites found_;
    std::set<std::string_view> constants_;
    bool at_run_time_ = true;
    int depth_ = 0;
};

}  // namespace

Sites find_sites(const Lexemes& code) {
    return SiteFinder(code).find();
}

bool ends_operand(const Lexemes& code, std::size_t at) {
    while (code.is(at, "++ --")) --at;
    if (code.is_word(at)) return !code.is(at, before_operands);
    if (code[at].kind != scanner::TokenKind::Symbol) return true;
    const bool is_cast =
        code.is(at, ")") && code.is(at - 1, number_types) && !code.is(code[at].partner - 1, "sizeof");
    return code.closes(at) && !is_cast;
}

}  // namespace gridjudge::mutation
