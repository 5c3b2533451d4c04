#include "inputs/defaults.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "inputs/model/model.h"

namespace gridjudge {
namespace {

bool is_open(Number bound) {
    return bound < -1e19L || bound > 1e19L;
}

std::string alphabet_of(std::string_view code) {
    std::set<char> letters;
    for (std::size_t at = 1; at + 2 < code.size(); ++at) {
        const char letter = code[at + 1];
        const bool literal = code[at] == '\'' && code[at + 2] == '\'' &&
                             std::isalnum(static_cast<unsigned char>(code[at - 1])) == 0;
        if (!literal) continue;
        if (letter >= ' ' && letter <= '~' && letter != '\\' && letter != '\'') letters.insert(letter);
        at += 2;
    }
    if (letters.empty() || letters.contains('a')) return "'a'..'c'";
    if (letters.contains('1') && !letters.contains('9')) return "{'0', '1'}";
    if (letters.contains('0')) return "'0'..'9'";
    if (letters.contains('A') && letters.size() <= 2) return "'A'..'C'";
    if (letters.contains('(')) letters.insert(')');
    if (letters.size() == 1) letters.insert(letters.contains(' ') || letters.contains('.') ? 'a' : '.');
    return fmt::format("{{'{}'}}", fmt::join(letters, "', '"));
}

Range usual_range(const Unknown& unknown) {
    switch (unknown.role) {
        case Unknown::Role::Calls: return {1, 30};
        case Unknown::Role::Element: return unknown.depth == 1 ? Range{-10, 10} : Range{0, 3};
        default: return {1, 10};
    }
}

// The rule that closes this unknown's range, or nothing if it needs none.
std::string closing_rule(const Model& model, std::size_t index, std::string_view code) {
    const Unknown& unknown = model.unknowns()[index];
    Range range = model.ranges()[index];
    if (unknown.role == Unknown::Role::Element) {
        const Range general = model.ranges()[model.scalars_of(unknown.parameter)];
        range = {std::max(range.low, general.low), std::min(range.high, general.high)};
    }
    if (!is_open(range.low) && !is_open(range.high)) return "";
    const std::string name = model.name_of(index);
    if (unknown.kind == Kind::Char) return fmt::format("{} in {}", name, alphabet_of(code));

    const Range usual = usual_range(unknown);
    const bool counts = unknown.role <= Unknown::Role::Length;
    const Number low = range.high >= usual.low ? usual.low : counts ? 0 : range.high - 10;
    const Number high = range.low < usual.high ? usual.high : range.low + 10;
    if (!is_open(range.high)) return fmt::format("{} <= {}", static_cast<double>(low), name);
    if (!is_open(range.low)) return fmt::format("{} <= {}", name, static_cast<double>(high));
    return fmt::format("{} <= {} <= {}", static_cast<double>(low), name, static_cast<double>(high));
}

class DefaultFinder {
public:
    DefaultFinder(const Problem& problem, std::string_view code)
        : constraints_(problem.constraints), code_(code) {}

    void close_scope(std::size_t method, bool design, bool rectangular) {
        method_ = method;
        model_.emplace(constraints_, method, true);
        const Scope scope = model_->scope();
        if (design && method == 0) close(Model::calls);
        for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i)
            close_lengths(i, scope.parameters[i], rectangular);
        for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i) {
            if (scope.parameters[i].is_scalar()) close(model_->scalars_of(i));
        }
        for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i) {
            if (scope.parameters[i].is_sequence() && !is_one_of_words(scope, i)) close_elements(i);
        }
    }

    std::vector<Assumption> found;

private:
    static bool is_one_of_words(const Scope& scope, std::size_t parameter) {
        return std::ranges::any_of(scope.rules, [&](const Rule& rule) {
            return rule.test == Rule::Test::InWords && root_parameter(rule.left) == parameter;
        });
    }

    void assume(const std::string& text) {
        if (text.empty()) return;
        constraints_.add(method_, {text});
        found.push_back({method_, text});
        model_.emplace(constraints_, method_, true);
    }

    void close(std::size_t unknown) { assume(closing_rule(*model_, unknown, code_)); }

    void close_lengths(std::size_t parameter, const Type& type, bool rectangular) {
        const std::size_t first = model_->unknown_at(parameter, 0);
        if (type.is_grid() && type.element().kind == Kind::Vector && !model_->unknowns()[first + 1].uniform &&
            (rectangular || is_open(model_->ranges()[first + 1].high))) {
            assume(fmt::format("{0}[*].length == {0}[0].length", type.name));
        }
        const std::size_t end =
            model_->scalars_of(parameter) - (is_one_of_words(model_->scope(), parameter) ? 1 : 0);
        for (std::size_t length = first; length < end; ++length) close(length);
    }

    // Short rows whose columns have rules of their own, such as edges, are closed column by column.
    void close_elements(std::size_t parameter) {
        const std::size_t general = model_->scalars_of(parameter);
        const Number width = model_->ranges()[general - 1].high;
        const std::vector<std::size_t> columns = model_->columns_of(parameter);
        if (columns.empty() || width > 16) return close(general);
        for (const std::size_t column : columns) close(column);
        for (std::size_t column = 0; static_cast<Number>(column) < width; ++column) {
            const auto is_it = [&](std::size_t known) { return model_->unknowns()[known].column == column; };
            if (std::ranges::any_of(columns, is_it)) continue;
            std::string rule = closing_rule(*model_, general, code_);
            if (!rule.empty()) assume(rule.replace(rule.rfind("[*]"), 3, fmt::format("[{}]", column)));
        }
    }

    Constraints constraints_;
    std::string_view code_;
    std::size_t method_ = 0;
    std::optional<Model> model_;
};

}  // namespace

std::vector<Assumption> default_ranges(const Problem& problem, std::string_view code, bool rectangular) {
    DefaultFinder finder(problem, code);
    for (std::size_t method = 0; method < problem.harness.methods().size(); ++method) {
        finder.close_scope(method, problem.harness.is_design(), rectangular);
    }
    return std::move(finder.found);
}

}  // namespace gridjudge
