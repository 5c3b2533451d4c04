#include "language/arithmetic.h"

#include <algorithm>
#include <map>

#include "language/code.h"

namespace gridjudge {
namespace {

using Wide = __int128_t;

constexpr Wide two_to_64 = Wide{1} << 64;
constexpr Wide least_modulus = 1000;  // chance finds the collisions of a smaller one
constexpr std::size_t most_listed = 1000;
constexpr std::size_t most_alternatives = 4;

bool is_foldable(Wide number) {
    return number >= -two_to_64 && number <= two_to_64;
}

std::optional<Wide> parse_number(std::string_view digits) {
    Wide number = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9' || !is_foldable(number)) return std::nullopt;
        number = number * 10 + (digit - '0');
    }
    return is_foldable(number) ? std::optional(number) : std::nullopt;
}

std::optional<Wide> product_of(Wide a, Wide b) {
    const long double estimate = static_cast<long double>(a) * static_cast<long double>(b);
    return estimate > -1e30L && estimate < 1e30L && is_foldable(a * b) ? std::optional(a * b) : std::nullopt;
}

std::optional<Wide> power_of(Wide base, Wide exponent) {
    if (exponent < 0 || exponent > 64) return std::nullopt;
    std::optional<Wide> power = 1;
    for (; exponent > 0 && power; --exponent) power = product_of(*power, base);
    return power;
}

std::optional<Wide> result_of(std::string_view operation, Wide a, Wide b) {
    if (operation == "+") return a + b;
    if (operation == "-") return a - b;
    if (operation == "*") return product_of(a, b);
    if (operation == "**") return power_of(a, b);
    if (operation == "&") return a & b;
    if (operation == "|") return a | b;
    if (operation == "^") return a ^ b;
    if (operation == "/" && b != 0) return a / b;
    if (operation == "%" && b != 0) return a % b;
    if (b < 0 || b > 64) return std::nullopt;
    if (operation == "<<") return product_of(a, Wide{1} << b);
    return operation == ">>" ? std::optional(a >> b) : std::nullopt;
}

template <class T>
void add_new(std::vector<T>& list, const T& item, std::size_t most = most_listed) {
    if (list.size() < most && std::ranges::find(list, item) == list.end()) list.push_back(item);
}

// What is assigned to a name anywhere.
struct Variable {
    std::vector<Wide> values;
    bool computed = false;  // also a result of arithmetic that is no constant
    bool given = false;     // also something else
};
using Variables = std::map<std::string, Variable, std::less<>>;

struct Operand {
    std::optional<Wide> value;
    std::string_view name;        // that it is, or is a multiple of
    std::vector<Wide> may_be;     // the constants that it may stand for
    std::vector<Wide> factors;    // that multiply a part of it
    bool computed = false;        // by arithmetic
    bool from_elsewhere = false;  // a name whose value may be an argument, or an element of a table
    bool has_unknown_factor = false;
};

const Variables& predefined() {
    static const Variables all = [] {
        Variables limits;
        const auto add = [&](Wide value, std::initializer_list<const char*> names) {
            for (const char* name : names) limits[name].values = {value};
        };
        add(INT16_MAX, {"SHRT_MAX", "INT16_MAX", "Short.MAX_VALUE"});
        add(INT16_MIN, {"SHRT_MIN", "INT16_MIN", "Short.MIN_VALUE"});
        add(INT32_MAX, {"INT_MAX", "INT32_MAX", "Integer.MAX_VALUE"});
        add(INT32_MIN, {"INT_MIN", "INT32_MIN", "Integer.MIN_VALUE"});
        add(UINT32_MAX, {"UINT_MAX", "UINT32_MAX"});
        add(INT64_MAX, {"LONG_MAX", "LLONG_MAX", "INT64_MAX", "Long.MAX_VALUE", "maxsize"});
        add(INT64_MIN, {"LONG_MIN", "LLONG_MIN", "INT64_MIN", "Long.MIN_VALUE"});
        return limits;
    }();
    return all;
}

// One pass over the steps, with what the one before learnt of the names.
class Folding {
public:
    Folding(const Arithmetic& steps, const Variables& known) : known_(known) {
        for (const std::string& step : steps) {
            if (!step.empty()) take(step);
        }
        while (!stack_.empty()) use(pop());
    }

    Variables assigned = predefined();

    Constants constants() const {
        Constants found{.texts = texts_, .hashes = hashes()};
        for (const std::vector<Wide>* list : {&used_, &passed_}) {
            for (const Wide number : *list) {
                if (number >= INT64_MIN && number <= INT64_MAX)
                    add_new(found.numbers, static_cast<std::int64_t>(number));
            }
        }
        return found;
    }

private:
    void take(std::string_view step) {
        const std::string_view rest = step.substr(1);
        if (step[0] == '#') {
            push_value(parse_number(rest));
        } else if (step[0] == '\'' || step == "?") {
            if (!rest.empty()) add_new(texts_, std::string(rest));
            stack_.emplace_back();
        } else if (step[0] == '$') {
            push_name(rest);
        } else if (step[0] == '=') {
            assign(rest);
        } else if (step == ";") {
            use(pop());
        } else if (step == ",") {
            for (const Wide value : pop().may_be) add_new(passed_, value);
        } else if (step == "neg" || step == "~") {
            const Operand operand = pop();
            push_value(operand.value ? std::optional(step == "~" ? ~*operand.value : -*operand.value)
                                     : std::nullopt);
        } else {
            const Operand right = pop();
            combine(step, pop(), right);
        }
    }

    Operand pop() {
        if (stack_.empty()) return {};
        Operand top = std::move(stack_.back());
        stack_.pop_back();
        return top;
    }

    void use(const Operand& operand) {
        if (operand.value) add_new(used_, *operand.value);
    }

    void push_value(std::optional<Wide> value) {
        stack_.push_back(value ? Operand{.value = value, .may_be = {*value}} : Operand{.computed = true});
    }

    void push_name(std::string_view name) {
        // Java's own hash of a string or a list.
        if (name == "hashCode") add_new(reduced_, {31, Wide{1} << 32});
        const auto found = known_.find(name);
        const Variable variable = found != known_.end() ? found->second : Variable{.given = true};
        Operand& operand = stack_.emplace_back(Operand{.name = name});
        if (variable.computed) return;
        operand.may_be = variable.values;
        operand.from_elsewhere = variable.given;
        if (variable.values.size() == 1 && !variable.given) operand.value = variable.values[0];
    }

    void assign(std::string_view name) {
        if (stack_.empty()) return;
        const Operand& operand = stack_.back();
        Variable& variable = assigned[std::string(name)];
        for (const Wide value : operand.may_be) add_new(variable.values, value, most_alternatives);
        variable.computed |= operand.computed;
        variable.given |= operand.may_be.empty() || operand.from_elsewhere;
    }

    void combine(std::string_view operation, const Operand& left, const Operand& right) {
        const std::optional<Wide> value =
            left.value && right.value ? result_of(operation, *left.value, *right.value) : std::nullopt;
        const bool folds = value && is_foldable(*value);
        // A name that seems constant may be changed through a reference.
        if (!folds || !left.name.empty() || !right.name.empty()) {
            use(left);
            use(right);
        }
        if (folds) return push_value(value);
        Operand result{.factors = left.factors, .computed = true};
        for (const Wide factor : right.factors) add_new(result.factors, factor, most_alternatives);
        result.has_unknown_factor = left.has_unknown_factor || right.has_unknown_factor;
        if (operation == "*") {
            multiply(result, left.may_be);
            multiply(result, right.may_be);
            result.has_unknown_factor |=
                !left.value && !right.value && (left.from_elsewhere || right.from_elsewhere);
            has_unknown_product_ |= result.has_unknown_factor;
        } else if (operation == "**") {
            multiply(result, left.may_be);
        } else if (operation == "<<" && !left.value && right.value && *right.value > 0 && *right.value < 64) {
            multiply(result, {Wide{1} << *right.value});
            result.name = left.name;
        } else if (operation == "+" || operation == "-") {
            // `(h << 5) + h`
            if (!left.name.empty() && left.name == right.name && result.factors.size() == 1)
                multiply(result, {result.factors[0] + (operation == "+" ? 1 : -1)});
            adds_unknown_product_ |= result.has_unknown_factor && !left.value && !right.value;
        } else if (operation == "%") {
            divides_by_unknown_ |= right.from_elsewhere && result.has_unknown_factor;
            for (const Wide modulus : right.may_be) reduce(result, modulus);
        } else if (operation == "&" && right.value && (*right.value & (*right.value + 1)) == 0) {
            // The prime 2^61 - 1 is applied with a mask too.
            reduce(result, *right.value + (*right.value == (Wide{1} << 61) - 1 ? 0 : 1));
        }
        if (operation == "%") result.factors.clear();
        stack_.push_back(std::move(result));
    }

    void multiply(Operand& result, const std::vector<Wide>& factors) {
        for (const Wide factor : factors) {
            if (factor < 2 || factor >= two_to_64) continue;
            add_new(result.factors, factor, most_alternatives);
            add_new(factors_, factor);
        }
    }

    void reduce(const Operand& operand, Wide modulus) {
        if (modulus < least_modulus) return;
        add_new(moduli_, modulus, most_alternatives);
        for (const Wide factor : operand.factors) add_new(reduced_, {factor, modulus});
    }

    std::vector<Constants::Polynomial> hashes() const {
        std::vector<Constants::Polynomial> all;
        const auto add = [&](Wide base, Wide modulus) {
            if (base % modulus > 1)
                add_new(all,
                        {static_cast<std::uint64_t>(base % modulus), static_cast<std::uint64_t>(modulus)});
        };
        for (const auto& [base, modulus] : reduced_) add(base, modulus);
        std::vector<Wide> moduli = moduli_;
        std::vector<Wide> bases;
        // Small factors are everywhere, and what they let collide is short enough for chance.
        for (const Wide factor : factors_) {
            if (factor > 10 && std::ranges::count(reduced_, factor, &std::pair<Wide, Wide>::first) == 0)
                add_new(bases, factor, most_alternatives);
        }
        for (const Wide number : passed_) {
            if (divides_by_unknown_ && number > 100 * least_modulus)
                add_new(moduli, number, most_alternatives);
        }
        for (const Wide number : passed_) {
            if ((adds_unknown_product_ || (has_unknown_product_ && !moduli.empty())) && number > 10 &&
                number < two_to_64 && number % 2 == 1 && std::ranges::count(moduli, number) == 0)
                add_new(bases, number, most_alternatives);
        }
        moduli.push_back(two_to_64);
        moduli.push_back(Wide{1} << 32);
        for (const Wide modulus : moduli) {
            for (const Wide base : bases) add(base, modulus);
        }
        return all;
    }

    const Variables& known_;
    std::vector<Operand> stack_;
    std::vector<Wide> used_;
    std::vector<Wide> passed_;
    std::vector<std::string> texts_;
    std::vector<Wide> factors_;
    std::vector<Wide> moduli_;
    std::vector<std::pair<Wide, Wide>> reduced_;  // a factor, and the modulus of its product
    bool has_unknown_product_ = false;
    bool adds_unknown_product_ = false;
    bool divides_by_unknown_ = false;
};

}  // namespace

Constants fold_constants(const Arithmetic& steps) {
    // A constant may be defined after its use, and by way of others.
    Variables known = predefined();
    for (int pass = 0; pass < 4; ++pass) known = Folding(steps, known).assigned;
    return Folding(steps, known).constants();
}

}  // namespace gridjudge
