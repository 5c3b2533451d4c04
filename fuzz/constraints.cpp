// Any lines are either refused at a place inside them, or rules on which both ways of checking agree.
#include "base/text.h"
#include "target.h"
#include "value/literal.h"
#include "value/packed.h"

namespace gridjudge {
namespace {

// For each of sample_problems(), an ordinary input and a degenerate one.
constexpr std::string_view sample_inputs[][2] = {
    {R"([[["a","b"],["b","b"]]])", "[[]]"},
    {"[[[0,1,2],[2147483647,-2147483648,5]],1,2]", "[[[],[1]],-1,2147483647]"},
    {R"([["ab","c"],"abc","z",0.5])", R"([[""],""," ",-1e300])"},
    {"[[[1,2],[3]],[1,null,2,3]]", "[[[]],[]]"},
    {R"([["Bag","add","top"],[[2],[7],[]]])", R"([["Bag"],[[0]]])"},
};

void check_rules(const Problem& problem, const std::vector<std::string>& rules, std::size_t sample) {
    Constraints constraints(problem.harness);
    try {
        constraints.add(problem.harness.is_design() ? 1 : 0, rules);
    } catch (const Constraints::Fault& fault) {
        return require(fault.offset <= rules.at(fault.index).size(), "a fault lies inside its rule");
    }
    for (const std::string_view literal : sample_inputs[sample]) {
        const Value input = parse_literal(problem.input, literal);
        const wire::Bytes packed = pack(problem.input, input);
        Value scratch;
        require(constraints.admits({packed.data(), packed.size()}, scratch) !=
                    constraints.check(input).has_value(),
                "admits() and check() agree");
    }
}

}  // namespace

void fuzz(const std::string& text) {
    const std::vector<std::string_view> lines = split_lines(text);
    const std::vector<std::string> rules(lines.begin(), lines.end());
    for (std::size_t i = 0; i < sample_problems().size(); ++i) check_rules(sample_problems()[i], rules, i);
}

}  // namespace gridjudge
