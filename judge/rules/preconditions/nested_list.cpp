// nested_list(X, low..high): the string is an integer of the range, or such things in square brackets with
// commas between them: "[123,[],[-4,[5]]]".
#include <algorithm>
#include <charconv>
#include <cmath>

#include "rules/operands.h"

namespace gridjudge {
namespace {

constexpr std::array<Shape, 2> nesting_shapes{{{"nested", 3}, {"flat", 3}}};

void read_nested_list(ExpressionReader& in, Rule& rule) {
    read_string(in, rule);
    in.expect(",");
    read_range_from(in, in.expression(), rule);
}

Domain listed_numbers(const Operands& x) {
    const Number low = evaluate(x.rule.from, x.bindings);
    const Number high = evaluate(x.rule.right, x.bindings);
    if (std::isnan(low) || std::isnan(high)) return {Kind::Long, {1, 0}, {}};
    return {Kind::Long, {std::max<Number>(low, INT64_MIN), std::min<Number>(high, INT64_MAX)}, {}};
}

std::string nested_text(const Operands& x) {
    return {x.sequence->cells.begin(), x.sequence->cells.end()};
}

void store_nested_text(Operands& x, const std::string& text) {
    x.sequence->cells.assign(text.begin(), text.end());
    x.numbers.clear();
}

struct Numeral {
    std::string_view text;       // empty if there is none
    std::optional<Cell> number;  // unless it is too large
};

Numeral numeral_at(std::string_view text, std::size_t at) {
    Cell number = 0;
    const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), number);
    return {{text.data() + at, end}, error == std::errc{} ? std::optional(number) : std::nullopt};
}

std::string fault_in_nesting(const Operands& x) {
    const std::string text = nested_text(x);
    const Domain numbers = listed_numbers(x);
    std::size_t depth = 0;
    for (std::size_t at = 0;; ++at) {
        for (; text[at] == '['; ++at) ++depth;
        if (at == 0 || text[at - 1] != '[' || text[at] != ']') {
            const Numeral numeral = numeral_at(text, at);
            if (numeral.text.empty()) return fmt::format("a number or a list is missing at {}", at);
            if (!numeral.number || !numbers.contains(*numeral.number))
                return fmt::format("the number at {} is out of range", at);
            if (numeral.text != std::to_string(*numeral.number))
                return fmt::format("the number at {} should be written {}", at, *numeral.number);
            at += numeral.text.size();
        }
        for (; depth > 0 && text[at] == ']'; ++at) --depth;
        if (depth == 0)
            return at == text.size() ? "" : fmt::format("the text goes on at {}, after its end", at);
        if (text[at] != ',') return fmt::format("a `,` or a `]` is missing at {}", at);
    }
}

// Writes one list of at most so many characters, and refuses what would leave no room to close it.
class ListWriter {
public:
    explicit ListWriter(std::size_t length) : length_(length) {}

    // What the next element may take.
    std::size_t room() const {
        const std::size_t used = text_.size() + depth_ + (text_.back() == '[' ? 0 : 1);
        return length_ - std::min(length_, used);
    }

    bool add(std::string_view element) {
        if (element.empty() || element.size() > room()) return false;
        if (text_.back() != '[') text_ += ',';
        text_ += element;
        return true;
    }

    bool open() {
        if (room() < 2) return false;
        add("[");
        ++depth_;
        return true;
    }

    // False for the outermost list, which stays open.
    bool close() {
        if (depth_ == 1) return false;
        text_ += ']';
        --depth_;
        return true;
    }

    std::string finish() const { return text_ + std::string(depth_, ']'); }

private:
    std::size_t length_;
    std::string text_ = "[";
    std::size_t depth_ = 1;
};

// The brackets and numbers stay in their order as far as they fit, and the commas are placed anew.
bool mend_nesting(Operands& x, Mending&) {
    const std::string text = nested_text(x);
    const Domain numbers = listed_numbers(x);
    ListWriter list(text.size());
    std::vector<std::string> written;
    for (std::size_t at = text.starts_with('[') ? 1 : 0; at < text.size();) {
        const Numeral numeral = numeral_at(text, at);
        if (text[at] == '[') list.open();
        if (text[at] == ']') list.close();
        if (!numeral.text.empty() && !numbers.empty()) {
            const Cell nearest = numbers.at(numbers.index_from(numeral.number.value_or(0)));
            list.add(written.emplace_back(std::to_string(nearest)));
        }
        at += std::max<std::size_t>(numeral.text.size(), 1);
    }
    const bool alone = written.size() == 1 && text.find('[') == std::string::npos;
    store_nested_text(x, alone ? written[0] : list.finish());
    return true;
}

// Empty if it finds none that is so short.
std::string draw_numeral(Random& random, const Domain& numbers, std::size_t room, bool small) {
    for (int attempt = small ? 2 : 0; attempt < 6 && !numbers.empty(); ++attempt) {
        std::string numeral = std::to_string(attempt < 2   ? draw_cell(random, numbers, 12)
                                             : attempt < 5 ? draw_small_cell(random, numbers, 9)
                                                           : numbers.at(numbers.plainest()));
        if (numeral.size() <= room) return numeral;
    }
    return "";
}

// How often, in percent, a step opens a list, and how often one more is closed before a step.
struct Nesting {
    int opening;
    int closing;
    bool small_numbers;
};

Nesting choose_nesting(const Mending& mending) {
    const Manner& manner = mending.manner;
    constexpr std::array<Nesting, 3> nested{{{100, 0, true}, {50, 0, true}, {70, 20, false}}};
    constexpr std::array<Nesting, 3> flat{{{0, 0, true}, {0, 0, false}, {100, 100, true}}};
    if (manner.shape == nesting_shapes[0].name) return nested[manner.variation % 3];
    if (manner.shape == nesting_shapes[1].name) return flat[manner.variation % 3];
    if (manner.style != Style::Any) return {30, 30, false};
    Random& random = mending.random;
    return {random.pick({10, 30, 50, 80}), random.pick({10, 30, 50}), random.one_in(2)};
}

void construct_nesting(Operands& x, Mending& mending) {
    Random& random = mending.random;
    const Domain numbers = listed_numbers(x);
    const std::size_t length = x.sequence->size();
    if (length < 2 || (mending.manner.style == Style::Any && length <= 20 && random.one_in(5))) {
        const std::string numeral = draw_numeral(random, numbers, length, false);
        if (!numeral.empty()) return store_nested_text(x, numeral);
    }
    const Nesting nesting = choose_nesting(mending);
    ListWriter list(length);
    for (bool added = true; added;) {
        while (random.percent(nesting.closing) && list.close()) {
        }
        added = (random.percent(nesting.opening) && list.open()) ||
                list.add(draw_numeral(random, numbers, list.room(), nesting.small_numbers)) || list.open();
    }
    store_nested_text(x, list.finish());
}

// With the plainest numbers, and one of two digits.
bool enumerate_nesting(Operands& x, Mending&, const Shaping::Chooser& choose) {
    const Domain numbers = listed_numbers(x);
    std::vector<Cell> letters = numbers.plainest(3);
    if (numbers.contains(10) && std::ranges::count(letters, 10) == 0) letters.push_back(10);
    const std::size_t length = x.sequence->size();
    std::string text;
    std::size_t depth = 0;
    while ((text.empty() || depth > 0) && text.size() + depth <= length) {
        if (depth > 0 && choose(2) == 0) {
            text += ']';
            --depth;
            continue;
        }
        if (depth > 0 && text.back() != '[') text += ',';
        const std::size_t choice = choose(letters.size() + 1);
        text += choice < letters.size() ? std::to_string(letters[choice]) : "[";
        depth += choice < letters.size() ? 0 : 1;
    }
    if (depth > 0 || text.size() != length) return false;
    x.numbers.assign(text.begin(), text.end());
    return true;
}

std::vector<Rule> nesting_bounds(const Rule& rule, std::span<const Rule>, Number) {
    const std::vector<Range> letters{{',', '-'}, {'0', '9'}, {'[', '['}, {']', ']'}};
    return {{.test = Rule::Test::In, .left = any_element(rule.left), .set = letters},
            at_most(constant(1), length(rule.left))};
}

}  // namespace

extern const Precondition nested_list_precondition{
    .read = read_nested_list,
    .holds = [](const Operands& x) { return fault_in_nesting(x).empty(); },
    .explain = fault_in_nesting,
    .bounds = nesting_bounds,
    .mend = mend_nesting,
    .construct = construct_nesting,
    .shapes = nesting_shapes,
    .enumerate = enumerate_nesting,
    .plural = "nested lists",
};

}  // namespace gridjudge
