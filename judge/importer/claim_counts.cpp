#include "base/text.h"
#include "importer/phrasing.h"

namespace gridjudge::importing {
namespace {

// "At least two", of the elements that have some property.
struct Tally {
    std::string bound;  // "least", "most", or empty for exactly
    std::string count;

    std::string sign() const { return bound == "least" ? ">=" : bound == "most" ? "<=" : "=="; }
    std::string range() const {
        return (bound == "most" ? "0" : count) + ".." + (bound == "least" ? "10^9" : count);
    }
    bool asks_for_one() const { return bound == "least" && count == "1"; }
};

// With `$` for the sequence; none for a property that is not understood.
std::vector<std::string> formulas_counting(const std::string& property, const Tally& tally,
                                           const Vocabulary& vocabulary) {
    static const std::map<std::string, std::string> kinds{
        {"positive", "1..10^18"},      {"negative", "-10^18..-1"}, {"non-negative", "0..10^18"},
        {"non-positive", "-10^18..0"}, {"even", "even"},           {"odd", "odd"}};
    static const Pattern nonzero("non-?zero|not (zero|0|equal to 0)");
    static const Pattern equal(R"((?:(?:with|has|have) (?:the |a )?value (?:of )?|equal to )?(-?\d+|'.'))");
    static const Pattern compared(R"((?:strictly )?(greater|larger|less|smaller) than( or equal to)? (.+))");
    if (kinds.contains(property))
        return {fmt::format("how_many($, {}, {})", kinds.at(property), tally.range())};
    if (nonzero.match(property)) {
        if (tally.asks_for_one()) return {"max($) - min($) + abs(max($)) > 0"};
        return {"0 <= min($)", fmt::format("how_many($, 1..10^18, {})", tally.range())};
    }
    std::string value, direction, or_equal;
    if (equal.match(property, &value))
        return {fmt::format("count($, {}) {} {}", value, tally.sign(), tally.count)};
    if (!compared.match(property, &direction, &or_equal, &value)) return {};
    value = amount_of(value, vocabulary);
    if (value.empty()) return {};
    const bool above = direction == "greater" || direction == "larger";
    if (tally.asks_for_one())
        return {fmt::format("{}{} {}", above ? "max($) >" : "min($) <", or_equal.empty() ? "" : "=", value)};
    const std::string end = or_equal.empty() ? value + (above ? " + 1" : " - 1") : value;
    return {fmt::format("how_many($, {}, {})", above ? end + "..10^18" : "-10^18.." + end, tally.range())};
}

}  // namespace

Readings read_count_claim(const std::string& claim, const Setting& setting) {
    static const std::string opening = R"((?:there (?:is|exists?) |(\w+|the \w+) (?:contains?|has|have) )?)"
                                       R"((?:at (least|most)|exactly|only) (\w+) )";
    static const std::string noun = "(?:element|integer|number|value|cell|entry|entries|node)s?";
    static const std::string place = R"((?: (?:in|of) (the \w+|\w+))?)";
    static const Pattern adjective_first(opening + "([a-z-]+) " + noun + place + "()");
    static const Pattern property_last(opening + "()" + noun + place + "(?: that| which)?(?: is)? (.+)");
    static const Pattern place_last(opening + "()" + noun +
                                    "(?: that| which)?(?: is)? (.+) in (the \\w+|\\w+)");
    std::string owner, adjective, named, property;
    Tally tally;
    Readings readings;
    for (const Pattern* form : {&adjective_first, &property_last, &place_last}) {
        if (!form->match(claim, &owner, &tally.bound, &tally.count, &adjective, &named, &property)) continue;
        if (form == &place_last) std::swap(named, property);
        tally = {ascii_lower(tally.bound), amount_of(tally.count, setting.vocabulary)};
        const std::vector<Subject> sequences = things_named(
            (owner + named).empty() ? "the array" : fmt::format("{} {}", owner, named), setting.vocabulary);
        if (tally.count.empty() || sequences.size() != 1 || !sequences[0].type.is_sequence() ||
            sequences[0].type.leaf().kind == Kind::Double ||
            setting.vocabulary.has_tuple_rows(sequences[0].place))
            continue;
        Reading reading{formulas_counting(adjective + property, tally, setting.vocabulary)};
        for (std::string& formula : reading.formulas) formula = replace_all(formula, "$", sequences[0].place);
        if (!reading.formulas.empty()) readings.push_back(std::move(reading));
    }
    return readings;
}

}  // namespace gridjudge::importing
