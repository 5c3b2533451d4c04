#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "problem/problem.h"
#include "signature/signature.h"

namespace gridjudge {
namespace {

constexpr int manifest_format = 1;

void derive_types(Problem& problem) {
    problem.input = problem.harness.input_type();
    problem.output = problem.harness.output_type();
    problem.constraints = Constraints(problem.harness);
}

class ManifestReader {
public:
    ManifestReader(std::string_view text, std::string file) : file_(std::move(file)) {
        const std::string decoded = decode_text(std::string(text));
        try {
            table_ = toml::parse(decoded);
        } catch (const toml::parse_error& error) {
            const std::vector<std::string_view> lines = split_lines(decoded);
            const std::size_t line = error.source().begin.line - 1;
            fail(error.source(),
                 line < lines.size() && is_damaged(lines[line]) ? damaged_text : error.description());
        }
    }

    ProblemHeading read_heading(const std::string& slug) {
        problem_.slug = slug;
        const auto format = integer("format", 1, INT32_MAX);
        if (!format) fail(table_.source(), "the manifest must begin with `format = 1`");
        if (*format != manifest_format) {
            fail(table_.get("format")->source(),
                 fmt::format("format {} needs a newer judge; this one reads format {}", *format,
                             manifest_format));
        }
        allow_keys(table_, {"format", "title", "leetcode", "signature", "constructor", "method",
                            "constraints", "unchecked", "points", "output", "compare", "time_limit_ms",
                            "memory_limit_mib", "cells", "imported", "tolerance", "answers"});
        problem_.title = table_.contains("title") ? text_of(*table_.get("title")) : slug;
        problem_.leetcode = integer("leetcode", 1, INT32_MAX);
        problem_.time_limit_ms = integer("time_limit_ms", 1, 3'600'000).value_or(problem_.time_limit_ms);
        problem_.memory_limit_mib =
            integer("memory_limit_mib", 1, 1 << 20).value_or(problem_.memory_limit_mib);
        for (const toml::node* rule : list(table_, "unchecked")) problem_.unchecked.push_back(text_of(*rule));

        read_methods();
        problem_.harness = table_.contains("constructor") ? Harness::design(methods_) : read_output();
        return {slug, problem_.leetcode, problem_.harness};
    }

    Problem read(const std::string& slug, const std::vector<std::string>& looks) {
        read_heading(slug);
        derive_types(problem_);
        for (std::size_t method = 0; method < tables_.size(); ++method)
            read_constraints(method, *tables_[method]);
        read_imported();
        read_compare();
        read_tolerance();
        read_answers();
        read_points();
        read_cells(looks);
        return std::move(problem_);
    }

private:
    [[noreturn]] void fail(const toml::source_region& where, std::string_view message,
                           std::size_t shift = 0) const {
        const Position position{std::max(1, static_cast<int>(where.begin.line)),
                                std::max(1, static_cast<int>(where.begin.column + shift))};
        throw error_at(file_, position, message);
    }

    void allow_keys(const toml::table& table, const std::vector<std::string>& keys) const {
        for (const auto& [key, value] : table) {
            if (std::ranges::find(keys, key.str()) != keys.end()) continue;
            fail(key.source(), fmt::format("unknown key '{}'{}", key.str(), did_you_mean(key.str(), keys)));
        }
    }

    std::string text_of(const toml::node& node) const {
        if (!node.is_string()) fail(node.source(), "expected text in quotes");
        return node.as_string()->get();
    }

    std::optional<int> integer(std::string_view key, int least, int most) const {
        const toml::node* node = table_.get(key);
        if (node == nullptr) return std::nullopt;
        if (!node->is_integer() || node->as_integer()->get() < least || node->as_integer()->get() > most) {
            fail(node->source(), fmt::format("`{}` must be a whole number from {} to {}", key, least, most));
        }
        return static_cast<int>(node->as_integer()->get());
    }

    std::vector<const toml::node*> list(const toml::table& table, std::string_view key) const {
        std::vector<const toml::node*> nodes;
        const toml::node* node = table.get(key);
        if (node == nullptr) return nodes;
        if (!node->is_array()) fail(node->source(), fmt::format("`{}` must be a list in [brackets]", key));
        for (const toml::node& element : *node->as_array()) nodes.push_back(&element);
        return nodes;
    }

    void add_method(const toml::table& table, std::string_view key) {
        const toml::node* node = table.get(key);
        if (node == nullptr) fail(table.source(), fmt::format("`{}` is missing", key));
        const std::string text = text_of(*node);
        Signature signature;
        try {
            signature = parse_signature(text, key == "constructor");
        } catch (const SyntaxError& error) {
            fail(node->source(), error.what(), error.offset + 1);
        }
        if (std::ranges::find(methods_, signature.name, &Signature::name) != methods_.end()) {
            fail(node->source(), fmt::format("there already is a method named '{}'", signature.name));
        }
        methods_.push_back(std::move(signature));
    }

    void read_methods() {
        const bool design = table_.contains("constructor");
        for (const std::string_view key : {"signature", "output", "points", "method"}) {
            if (!table_.contains(key) || design == (key == "method")) continue;
            fail(table_.get(key)->source(),
                 fmt::format("`{}` {} `constructor`", key, design ? "cannot go with" : "needs"));
        }
        add_method(table_, design ? "constructor" : "signature");
        tables_ = {&table_};
        for (const toml::node* method : list(table_, "method")) {
            if (!method->is_table()) fail(method->source(), "expected a [[method]] table");
            allow_keys(*tables_.emplace_back(method->as_table()), {"signature", "constraints"});
            add_method(*tables_.back(), "signature");
        }
        if (design && tables_.size() == 1)
            fail(table_.get("constructor")->source(), "a design class needs a [[method]] table");
    }

    std::size_t parameter(const toml::node& node) const {
        const std::string name = text_of(node);
        std::vector<std::string> names;
        for (const Type& part : methods_.front().parameters.parts) {
            if (part.name == name) return names.size();
            names.push_back(part.name);
        }
        fail(node.source(),
             fmt::format("the signature has no parameter '{}'{}", name, did_you_mean(name, names)));
    }

    Harness read_output() const {
        const Signature& signature = methods_.front();
        const toml::node* node = table_.get("output");
        if (node == nullptr || text_of(*node) == "return") {
            if (signature.result.kind != Kind::Void) return Harness::function(signature);
            fail(table_.get("signature")->source(),
                 "a void method needs `output`: the argument that it changes in place");
        }
        const std::size_t changed = parameter(*node);
        const Type& type = signature.parameters.parts[changed];
        const bool has_length =
            signature.result.kind == Kind::Int && (type.kind == Kind::Vector || type.kind == Kind::String);
        if (signature.result.kind != Kind::Void && !has_length) {
            fail(node->source(),
                 "a method that works in place returns void, or a vector's new length as int");
        }
        return Harness::in_place(signature, changed);
    }

    void read_constraints(std::size_t method, const toml::table& table) {
        const std::vector<const toml::node*> nodes = list(table, "constraints");
        std::vector<std::string> texts;
        texts.reserve(nodes.size());
        for (const toml::node* node : nodes) texts.push_back(text_of(*node));
        try {
            problem_.constraints.add(method, texts);
        } catch (const Constraints::Fault& fault) {
            fail(nodes[fault.index]->source(), fmt::format("{}, in `{}`", fault.message, texts[fault.index]),
                 fault.offset + 1);
        }
    }

    void read_compare() {
        const toml::node* node = table_.get("compare");
        if (node == nullptr) return;
        const std::vector<std::string> modes{"exact", "any_order", "any_order_deep", "float"};
        const auto found = std::ranges::find(modes, text_of(*node));
        if (found == modes.end())
            fail(node->source(), R"(`compare` is "exact", "any_order", "any_order_deep" or "float")");
        problem_.compare = static_cast<Compare>(found - modes.begin());
    }

    void read_imported() {
        const toml::node* node = table_.get("imported");
        if (node == nullptr) return;
        if (!node->is_boolean()) fail(node->source(), "`imported` is true or false");
        problem_.imported = node->as_boolean()->get();
    }

    void read_tolerance() {
        const toml::node* node = table_.get("tolerance");
        if (node == nullptr) return;
        problem_.tolerance = node->value<double>().value_or(0);
        if (!(problem_.tolerance > 0 && problem_.tolerance < 1))
            fail(node->source(), "`tolerance` is a number between 0 and 1, such as 1e-6");
        if (problem_.compare != Compare::Float)
            fail(node->source(), R"(`tolerance` needs `compare = "float"`)");
    }

    void read_answers() {
        const toml::node* node = table_.get("answers");
        for (const std::string& rule : problem_.unchecked) {
            if (!says_several_answers(rule)) continue;
            problem_.answers =
                contains(rule, "random") || contains(rule, "随机") ? Answers::Random : Answers::Several;
        }
        if (node == nullptr) return;
        const std::vector<std::string> kinds{"one", "several", "random"};
        const auto found = std::ranges::find(kinds, text_of(*node));
        if (found == kinds.end()) fail(node->source(), R"(`answers` is "one", "several" or "random")");
        problem_.answers = static_cast<Answers>(found - kinds.begin());
    }

    void read_points() {
        for (const toml::node* node : list(table_, "points")) {
            const toml::array* names = node->as_array();
            if (names == nullptr || names->size() != 3)
                fail(node->source(), R"(a point is ["grid", "row", "column"])");
            const Point point{parameter((*names)[0]), parameter((*names)[1]), parameter((*names)[2])};
            const std::vector<Type>& parts = problem_.input.parts;
            if (!parts[point.grid].is_grid() || parts[point.row].kind != Kind::Int ||
                parts[point.column].kind != Kind::Int) {
                fail(node->source(), "a point names a grid and two int parameters");
            }
            problem_.points.push_back(point);
        }
    }

    void read_cells(const std::vector<std::string>& looks) {
        const toml::node* node = table_.get("cells");
        if (node == nullptr) return;
        if (!node->is_table())
            fail(node->source(), R"(`cells` is a table such as { 0 = "empty", 1 = "#3a7bd5" })");
        for (const auto& [key, value] : *node->as_table()) {
            const std::string look = text_of(value);
            const bool colour = look.size() == 7 && look[0] == '#' &&
                                look.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
            if (!colour && std::ranges::find(looks, look) == looks.end())
                fail(value.source(),
                     fmt::format(R"(a cell is "{}" or a colour "#rrggbb")", fmt::join(looks, R"(", ")")));
            problem_.cells[std::string(key.str())] = look;
        }
    }

    std::string file_;
    toml::table table_;
    std::vector<Signature> methods_;
    std::vector<const toml::table*> tables_;  // that hold each method's constraints
    Problem problem_;
};

}  // namespace

bool says_several_answers(std::string_view unchecked) {
    return unchecked.starts_with("any of several answers is valid");
}

Problem parse_manifest(const std::string& slug, std::string_view text, const std::string& file,
                       const std::vector<std::string>& looks) {
    return ManifestReader(text, file).read(slug, looks);
}

ProblemHeading parse_heading(const std::string& slug, std::string_view text, const std::string& file) {
    return ManifestReader(text, file).read_heading(slug);
}

Problem problem_from_harness(const std::string& slug, const Harness& harness) {
    Problem problem{.slug = slug, .title = slug, .harness = harness};
    derive_types(problem);
    if (problem.output.kind == Kind::Void) {
        throw Error("`{}` returns nothing and takes nothing by reference, so it has no answer to judge",
                    spelling(harness.first()));
    }
    if (problem.output.holds(Kind::Double)) problem.compare = Compare::Float;
    return problem;
}

}  // namespace gridjudge
