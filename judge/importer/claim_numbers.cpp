#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "importer/number_patterns.h"
#include "importer/phrasing.h"

namespace gridjudge::importing {
namespace {

// The one number that the phrase names, or each number of a sequence, with `[i]` and `[j]` as indices.
std::string number_named(const std::string& phrase, const Vocabulary& vocabulary) {
    const std::vector<Subject> things = things_named(phrase, vocabulary);
    if (things.size() != 1) return "";
    const Kind kind = things[0].type.leaf().kind;
    if (kind != Kind::Int && kind != Kind::Long) return "";
    const std::string place = each_scalar_of(things[0].place, things[0].type);
    static const Pattern first_star(R"(^(\w+)\[\*\])");
    return replace_all(first_star.replace(place, R"(\1[i])"), "[*]", "[j]");
}

// "Is either -2, -1 or in the range [1, 9]", in any order, in words or in signs.
Readings read_markers_or_range(const std::string& claim, const Vocabulary& vocabulary) {
    static const Pattern said(R"((?:either )?(.+?) (?:is|can be|==|equals) (?:either )?(.+ or .+))");
    static const Pattern signs_first(R"((?:either )?(\S+ <= (\S+) <= .+ or .+))");
    static const Pattern range(
        R"((?:(?:is|lies) )?(?:an? (?:positive )?(?:integer|number|value) )?)"
        R"((?:(?:in|within) (?:the )?(?:inclusive )?(?:range )?(?:of )?\[([^,]+), ([^\]]+)\]|(?:between|from) (\S+) (?:and|to) )"
        R"(([\w.^]+(?: [-+*] [\w.^]+)*)(?:,? inclusive)?)|(-?\d+) <= (\S+) <= ([\w.^]+(?: [-+*] [\w.^]+)*))");
    static const Pattern marker(R"((?:(\S+) == |(?:is )?(?:equal to )?)(-?\d{1,9})\b)");
    static const Pattern joints(R"(([ ,]|\bor\b)*)");
    std::string subject, choices;
    if (!signs_first.match(claim, &choices, &subject) && !said.match(claim, &subject, &choices)) return {};
    const std::vector<Pattern::Groups> ranges = range.find_all(choices);
    const std::string place = number_named(subject, vocabulary);
    if (ranges.size() != 1 || place.empty()) return {};
    const Pattern::Groups& ends = ranges[0];
    const std::string rest = range.replace(choices, "");
    const std::optional<std::int64_t> low = bound_value(ends[1] + ends[3] + ends[5]);
    const std::string high = amount_of(ends[2] + ends[4] + ends[7], vocabulary);
    if (!low || high.empty() || (!ends[6].empty() && ends[6] != subject) ||
        !joints.match(marker.replace(rest, "")))
        return {};
    std::set<std::int64_t> markers;
    for (const Pattern::Groups& found : marker.find_all(rest)) {
        if (!found[1].empty() && found[1] != subject) return {};
        markers.insert(std::stoll(found[2]));
    }
    if (markers.empty() || *markers.rbegin() >= *low) return {};
    Reading reading{{fmt::format("{} <= {} <= {}", *markers.begin(), place, high)}};
    constexpr std::int64_t widest_listed_gap = 4;
    if (*low - *markers.begin() > widest_listed_gap) {
        reading.formulas.push_back(fmt::format("if {0} != {1} then {2} <= {0}", place,
                                               fmt::join(markers, " and " + place + " != "), *low));
        return {reading};
    }
    for (std::int64_t gap = *markers.begin(); gap < *low; ++gap) {
        if (!markers.contains(gap)) reading.formulas.push_back(fmt::format("{} != {}", place, gap));
    }
    return {reading};
}

// "Have the same number of digits": no power of ten lies between any two of them.
Readings read_equal_digits(const std::string& claim, const Vocabulary& vocabulary) {
    static const Pattern same(
        R"((.+) (?:has|have|consists? of|contains?) (?:the same|an equal) number of digits)");
    std::string subject;
    if (!same.match(claim, &subject)) return {};
    const std::vector<Subject> things = things_named(subject, vocabulary);
    const auto is_int = [](const Subject& thing) { return thing.type.kind == Kind::Int; };
    std::string first, other;
    if (things.size() == 2 && std::ranges::all_of(things, is_int)) {
        first = things[0].place;
        other = things[1].place;
    } else if (things.size() == 1 && vocabulary.type_of(root_of(things[0].place) + "[0]").kind == Kind::Int) {
        first = root_of(things[0].place) + "[0]";
        other = root_of(things[0].place) + "[i]";
    } else {
        return {};
    }
    Reading reading{{"0 <= " + other}};
    for (int exponent = 1; exponent <= 9; ++exponent) {
        for (const char* sign : {"<", ">="})
            reading.formulas.push_back(
                fmt::format("if {0} {2} 10^{3} then {1} {2} 10^{3}", first, other, sign, exponent));
    }
    return {reading};
}

const Phrasebook& number_phrasings() {
    static const std::string none =
        "(no|none of the) (element|value|integer|number|entry|entries|cell)s?( (in|of) <A>)? is ";
    static const std::string has = " (has|have|contains?|is of) (an? )?";
    static const std::string size = " (length|size|number of (elements|integers|values|characters))";
    static const std::string at_most =
        " (is at most|does not exceed|is (no|not) (more|greater) than|is less than or equal to|<=) ";
    static const std::string nodes =
        R"((the )?(total )?number of nodes( in the (given )?(binary |linked )?(tree|list))?)";
    static const std::string in_nodes = " in the (given )?(binary |linked )?(tree|list|BST)";
    static const Phrasebook phrasebook{
        {"<N> <= <X> <= " + nodes, {"$N <= $X <= $T.length"}},
        {"<X>" + at_most + nodes, {"$X <= $T.length"}},
        {nodes + " is odd|the (tree|list) has an odd number of nodes", {"$T.length % 2 == 1"}},
        {nodes + " is even|the (tree|list) has an even number of nodes", {"$T.length % 2 == 0"}},
        {"an? node with (an? |the )?value (of )?<X> (exists|is( present)?)" + in_nodes, {"occurs($X, $T)"}},
        {"<X> is the value of (an?|some|one of the) nodes?" + in_nodes, {"occurs($X, $T)"}},
        {"<A> is not null", {"1 <= $A.length"}},
        {"no (string|word|row) (in|of) <A> is empty", {"1 <= $A[*].length"}},
        {"the total number of (characters|letters) (in|of|across) <A>" + at_most + "<N>",
         {"sum($A[*].length) <= $N"}},
        {"<A> and <B> (contains?|has|have) the same (elements|values|characters|letters)",
         {"permutation($B, $A)"}},
        {"<A> and <B> (has|have) (the same|an equal|equal) (total )?sums?", {"sum($A[*]) == sum($B[*])"}},
        {"<A> and <B> (has|have) (an? )?different (total )?sums?", {"sum($A[*]) != sum($B[*])"}},
        {"<E> is not (divisible by|a multiple of) <N>", {"$E % ($N) != 0"}},
        {"<N> and <M> (has|have) the same parity", {"($N + $M) % 2 == 0"}},
        {"at least one of <X> (and|or) <Y> is positive", {"max($X, $Y) > 0"}},
        {"at least one of <X> (and|or) <Y> is (non-?zero|not (zero|0))", {"abs($X) + abs($Y) > 0"}},
        {"<X> and <Y> does not both be (zero|0)", {"abs($X) + abs($Y) > 0"}},
        {none + "(equal to )?<N>", {"$A[*] != $N"}},
        {none + "negative", {"0 <= $A[*]"}},
        {none + "(greater|larger) than <N>", {"$A[*] <= $N"}},
        {none + "(less|smaller) than <N>", {"$N <= $A[*]"}},
        {R"(<A> ((has|contains) no|does not (have|contain) any) zeroe?s)", {"$A[*] != 0"}},
        {"<A>" + has + "even" + size, {"$A.length % 2 == 0"}},
        {"<A>" + has + "odd" + size, {"$A.length % 2 == 1"}},
        {"<A> is (not empty|(an? )?non-?empty( string| array| list)?)", {"1 <= $A.length"}},
        {"the absolute value of <E>" + at_most + "<N>", {"-($N) <= $E <= $N"}},
        {"<E> (fits? in(to|side)?|is) an? (signed )?32[- ]bit (signed )?integer",
         {"-2^31 <= $E <= 2^31 - 1"}},
        {"the (total )?number of cells( in <A>)?" + at_most + "<N>", {"$A.length * $A[0].length <= $N"}},
        {R"((each|every) \w+ has at most one outgoing (edge|road))", {"unique($P[*][0])"}},
        {R"((each|every) \w+ has at most one incoming (edge|road))", {"unique($P[*][1])"}},
    };
    return phrasebook;
}

}  // namespace

Readings read_number_claim(const std::string& claim, const Setting& setting) {
    for (const auto read : {read_markers_or_range, read_equal_digits}) {
        if (Readings readings = read(claim, setting.vocabulary); !readings.empty()) return readings;
    }
    return number_phrasings().read(claim, setting.vocabulary);
}

}  // namespace gridjudge::importing
