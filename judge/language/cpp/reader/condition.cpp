#include "language/cpp/reader/condition.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gridjudge::scanner {
namespace {

class Condition {
public:
    explicit Condition(Tokens tokens) : tokens_(tokens) {}

    std::int64_t conditional(int depth) {
        const std::int64_t test = binary(0, depth);
        if (!take("?")) return test;
        const std::int64_t if_true = conditional(depth + 1);
        take(":");
        const std::int64_t if_false = conditional(depth + 1);
        return test != 0 ? if_true : if_false;
    }

private:
    static constexpr int max_depth = 64;
    // The binary operators, from the loosest to the tightest.
    static constexpr std::array<std::string_view, 10> levels = {
        "|| or", "&& and", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};

    static std::int64_t apply(std::string_view operation, std::int64_t a, std::int64_t b) {
        const auto bits = static_cast<std::uint64_t>(a);  // so that overflow wraps
        if (is_one_of(operation, "|| or")) return a != 0 || b != 0;
        if (is_one_of(operation, "&& and")) return a != 0 && b != 0;
        if (operation == "|") return a | b;
        if (operation == "^") return a ^ b;
        if (operation == "&") return a & b;
        if (operation == "<<") return a << (b & 63);
        if (operation == ">>") return a >> (b & 63);
        if (operation == "+") return bits + b;
        if (operation == "-") return bits - b;
        if (operation == "*") return bits * b;
        if (operation == "/") return b == 0 || b == -1 ? bits * b : a / b;
        if (operation == "%") return b == 0 || b == -1 ? 0 : a % b;
        return is_one_of(operation, a < b ? "< <= !=" : a > b ? "> >= !=" : "== <= >=");
    }

    bool take(std::string_view expected) {
        const bool found = text_at(tokens_, at_) == expected;
        if (found) ++at_;
        return found;
    }

    std::int64_t binary(std::size_t level, int depth) {
        if (level == levels.size()) return operand(depth);
        std::int64_t value = binary(level + 1, depth);
        while (true) {
            const std::string pair = std::string(text_at(tokens_, at_)).append(text_at(tokens_, at_ + 1));
            const bool paired = is_one_of(pair, "|| && == != <= >= << >>");
            const std::string_view operation = paired ? pair : text_at(tokens_, at_);
            if (!is_one_of(operation, levels[level])) return value;
            at_ += paired ? 2 : 1;
            value = apply(operation, value, binary(level + 1, depth));
        }
    }

    std::int64_t operand(int depth) {
        if (depth > max_depth) at_ = tokens_.size();
        if (at_ >= tokens_.size()) return 0;
        if (take("!") || take("not")) return operand(depth + 1) == 0;
        if (take("-")) return apply("-", 0, operand(depth + 1));
        if (take("~")) return ~operand(depth + 1);
        if (take("+")) return operand(depth + 1);
        if (take("(")) {
            const std::int64_t value = conditional(depth + 1);
            take(")");
            return value;
        }
        const Token& token = tokens_[at_++];
        if (token.kind == TokenKind::Number) {
            std::string digits(token.text);
            std::erase(digits, '\'');
            return std::strtoll(digits.c_str(), nullptr, 0);
        }
        if (!take("(")) return token == "true";
        // A question to the compiler, such as __has_builtin(x): a recent one has most of what is asked for.
        while (at_ < tokens_.size() && !take(")")) ++at_;
        return 1;
    }

    Tokens tokens_;
    std::size_t at_ = 0;
};

}  // namespace

std::int64_t condition_value(Tokens tokens) {
    return Condition(tokens).conditional(0);
}

bool depends_on_compiler(Tokens condition) {
    constexpr std::string_view prefixes[] = {"__clang", "__GNU",       "__cpp_",    "__cplusplus", "__has_",
                                             "__GLIBC", "_GLIBCXX_",   "__SSE",     "__AVX",       "__BMI",
                                             "__ARM_",  "__SANITIZE_", "__OPTIMIZE"};
    return std::ranges::any_of(condition, [&](const Token& token) {
        return std::ranges::any_of(prefixes,
                                   [&](std::string_view prefix) { return token.text.starts_with(prefix); });
    });
}

}  // namespace gridjudge::scanner
