#include "language/cpp/reader/macros.h"

#include <optional>

#include "base/text.h"
#include "language/cpp/reader/condition.h"

namespace gridjudge::scanner {

// One pass over some tokens. An expansion goes back on the input, so there is no recursion.
class Macros::Expansion {
public:
    Expansion(Macros& table, Tokens input) : table_(table) {
        for (std::size_t at = input.size(); at-- > 0;) pending_.push_back({{input[at], at, at}});
    }

    std::vector<Expanded> run() {
        std::vector<Expanded> output;
        while (!pending_.empty()) {
            const Pending next = pending_.back();
            pending_.pop_back();
            if (!replace(next)) output.push_back(next);
        }
        return output;
    }

private:
    static constexpr int max_depth = 256;

    // The macros whose expansion made a token, which must not be expanded in it again.
    struct Ancestry {
        const Macro* macro = nullptr;
        std::size_t parent = 0;
        int depth = 0;
    };
    struct Pending : Expanded {
        std::size_t ancestry = 0;
    };
    using Arguments = std::vector<std::vector<Pending>>;

    bool replace(const Pending& name) {
        if (!name.token.is_word() || table_.budget_ <= 0 || name.token == "int") return false;
        const auto found = table_.macros_.find(name.token.text);
        if (found == table_.macros_.end()) return false;
        const Macro& macro = found->second;
        for (std::size_t at = name.ancestry; at != 0; at = ancestries_[at].parent, --table_.budget_) {
            if (ancestries_[at].macro == &macro || ancestries_[at].depth > max_depth) return false;
        }
        std::size_t last = name.last;
        const std::optional<Arguments> arguments =
            macro.takes_arguments ? take_arguments(macro, last) : Arguments();
        if (!arguments) return false;

        ancestries_.push_back({&macro, name.ancestry, ancestries_[name.ancestry].depth + 1});
        std::vector<Pending> result = substitute(macro, *arguments);
        for (; !result.empty(); result.pop_back()) {
            pending_.push_back({{result.back().token, name.first, last}, result.back().ancestry});
        }
        return true;
    }

    std::optional<Arguments> take_arguments(const Macro& macro, std::size_t& last) {
        if (pending_.empty() || pending_.back().token != "(") return std::nullopt;
        Arguments arguments(1);
        int depth = 0;
        for (std::size_t at = pending_.size() - 1; at-- > 0; --table_.budget_) {
            const Token& token = pending_[at].token;
            if (token == ")" && depth-- == 0) {
                last = pending_[at].last;
                pending_.resize(at);
                return arguments;
            }
            if (token == "(") ++depth;
            const bool in_last = macro.variadic && arguments.size() == macro.parameters.size();
            if (token == "," && depth == 0 && !in_last) {
                arguments.emplace_back();
            } else {
                arguments.back().push_back(pending_[at]);
            }
        }
        return std::nullopt;
    }

    std::vector<Pending> substitute(const Macro& macro, const Arguments& arguments) {
        std::vector<Pending> result;
        for (std::size_t at = 0; at < macro.body.size() && table_.budget_-- > 0; ++at) {
            if (macro.body[at] == "##") continue;
            const std::size_t joint = result.size();
            const auto parameter = macro.parameters.find(macro.body[at].text);
            if (parameter == macro.parameters.end()) {
                result.push_back({{macro.body[at]}, ancestries_.size() - 1});
            } else if (parameter->second < arguments.size()) {
                const std::vector<Pending>& argument = arguments[parameter->second];
                result.insert(result.end(), argument.begin(), argument.end());
                table_.budget_ -= std::ssize(argument);
            }
            if (text_at(macro.body, at - 1) == "##" && joint > 0 && joint < result.size())
                paste(result, joint);
        }
        return result;
    }

    void paste(std::vector<Pending>& tokens, std::size_t joint) {
        Token& left = tokens[joint - 1].token;
        if (!left.is_word()) return;
        left.text = table_.pasted_.emplace_back(left.text).append(tokens[joint].token.text);
        table_.budget_ -= std::ssize(left.text);
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(joint));
    }

    Macros& table_;
    std::vector<Pending> pending_;  // the next token last
    std::vector<Ancestry> ancestries_{1};
};

Macros::Macros() {
    constexpr std::string_view predefined =
        "__cplusplus 202302\n__GNUC__ 12\n__GNUG__ 12\n__clang__ 1\n__linux__ 1\n__linux 1\n__unix__ 1\n"
        "__GLIBCXX__ 1\n__SIZEOF_INT128__ 16\n__LP64__ 1\n__has_include __has_include\nNULL 0\nEOF -1\n"
        "INT_MAX 2147483647\nINT_MIN -2147483648\nLLONG_MAX 9223372036854775807\nassert assert";
    for (const std::string_view line : split_lines(predefined)) define(tokenize(line));
#if defined(__x86_64__)
    define(tokenize("__x86_64__ 1"));
#elif defined(__aarch64__)
    define(tokenize("__aarch64__ 1"));
#endif
}

void Macros::define(Tokens definition) {
    if (!word_at(definition, 0)) return;
    const std::string_view name = definition.front().text;
    Macro macro;
    std::size_t at = 1;
    if (text_at(definition, 1) == "(" && definition[1].text.data() == name.data() + name.size()) {
        macro.takes_arguments = true;
        for (; at < definition.size() && definition[at - 1] != ")"; ++at) {
            if (definition[at].is_word())
                macro.parameters.emplace(definition[at].text, macro.parameters.size());
            if (definition[at] != "." || macro.variadic) continue;
            macro.variadic = true;
            if (!definition[at - 1].is_word())
                macro.parameters.emplace("__VA_ARGS__", macro.parameters.size());
        }
    }
    macro.body.assign(definition.begin() + static_cast<std::ptrdiff_t>(at), definition.end());
    macros_[name] = std::move(macro);
}

std::vector<Expanded> Macros::expand(Tokens input) {
    return Expansion(*this, input).run();
}

bool Macros::holds(Tokens condition) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < condition.size(); ++at) {
        if (condition[at] != "defined") {
            tokens.push_back(condition[at]);
            continue;
        }
        const bool enclosed = text_at(condition, at + 1) == "(";
        tokens.push_back(
            {defined(text_at(condition, at + (enclosed ? 2 : 1))) ? "1" : "0", TokenKind::Number});
        at += enclosed ? 3 : 1;
    }
    const std::vector<Expanded> expansion = expand(tokens);
    tokens.clear();
    for (const Expanded& expanded : expansion) tokens.push_back(expanded.token);
    return condition_value(tokens) != 0;
}

}  // namespace gridjudge::scanner
