#include "importer/paraphrase.h"

#include "importer/pattern.h"

namespace gridjudge::importing {

std::string in_usual_words(std::string claim) {
    static const std::string spot = "(?:position|location|coordinate|point|place|cell|square)s?";
    static const std::string operand = R"(([\w.\[\]]+))";
    static const std::pair<Pattern, const char*> rewrites[] = {
        {Pattern(R"(\b(?:monotonically|initially|originally|themselves|of course,?) | initially$)"), ""},
        {Pattern(R"(^(the sum of \S+) (?:over|for|across) all (?:i|rows|words|strings|elements)\b)"),
         R"(\1)"},
        {Pattern(
             R"(\b(consists? of|contains?) (?:only )?(?:non-negative |positive )?(?:integers|numbers)(,? (?:and )?(?:the )?(?:operators|symbols|letters|spaces|'.')))"),
         R"(\1 digits\2)"},
        {Pattern(R"(\bis (?:existing|stored|contained|found) in\b)"), "exists in"},
        {Pattern(R"(^the (?:frequency|number of occurrences) of ((?:each|every|any) .+?) (?:is|lies) (.+))"),
         R"(\1 occurs \2 times)"},
        {Pattern(
             R"(^the (?:frequency|number of occurrences) of ((?:each|every|any) .+?) does not exceed (.+))"),
         R"(\1 occurs at most \2 times)"},
        {Pattern(R"(^any (\w+(?: in \w+)? occurs))"), R"(each \1)"},
        {Pattern(R"(\b(follows?|uses?|conforms? to|is written in) the (\S+) format$)"),
         R"(is in the format \2)"},
        {Pattern(R"(^all (?:the )?(\w+)s that (?:occur|appear|is) in )"), R"(every \1 in )"},
        {Pattern(
             R"(^no (?:edge|road) (?:connects|joins|links|goes from|leads from) an? \w+ (?:to|with) itself$)"),
         "there is no self-loops"},
        {Pattern(
             R"(^(the (?:largest|smallest|maximum|minimum) .+) (?:appears|occurs) (?:exactly|only) once$)"),
         R"(\1 is unique)"},
        {Pattern(R"(^(\S+) is between (\S+) and (the [^,]+?)(?:,? inclusive)?$)"), R"(\2 <= \1 <= \3)"},
        {Pattern(R"(^(\S+) is a non-?empty (?:string|array|list) (?:of|consisting of|containing) (.+))"),
         R"(\1 is not empty and consists of \2)"},
        {Pattern(R"(^(\w+) (?:contains|includes) (\w+)$)"), R"(\2 occurs in \1)"},
        {Pattern(" && "), " and "},
        {Pattern(R"( \|\| )"), " or "},
        {Pattern(
             R"(\bfrom (?:the )?(?:smallest|lowest|least) to (?:the )?(?:largest|highest|greatest|biggest))"),
         "in ascending order"},
        {Pattern(
             R"(\bfrom (?:the )?(?:largest|highest|greatest|biggest) to (?:the )?(?:smallest|lowest|least))"),
         "in descending order"},
        {Pattern(R"(\b(?:arranged|listed) in\b)"), "sorted in"},
        {Pattern(R"(\bis (?:not zero|non-?zero)$)"), "is not 0"},
        {Pattern(
             R"(\bletters \((?:both cases|(?:both )?(?:lower|upper)[- ]?(?:case)? and (?:lower|upper)[- ]?case)\))"),
         "letters"},
        {Pattern(R"(\balphanumeric(?:al)? (?:characters|letters))"), "letters and digits"},
        {Pattern("^(?:there is )?no two (points|coordinates) (?:coincide|overlap|(?:share|have|is "
                 "(?:at|in|on)) the same " +
                 spot + ")$"),
         "all points is unique"},
        {Pattern("^(.*(?:points|coordinates)) is (?:at|in|on) (?:different|distinct) " + spot + "$"),
         R"(\1 is unique)"},
        {Pattern(
             R"(^(?:there is )?no two ((?:elements|values|integers|numbers|strings|words|nodes)(?: (?:in|of) (?:the )?\w+)?) )"
             R"((?:have|share) the same value$)"),
         R"(all \1 is unique)"},
        {Pattern(
             R"(^(?:all |any two |every two )?(?:adjacent|consecutive|neighbou?ring) (\w+(?: (?:in|of) \w+)?) is )"
             R"((?:different|distinct|not equal)$)"),
         R"(no two adjacent \1 is equal)"},
        {Pattern(
             R"(^(?:no (edge|road) (?:is repeated|(?:appears|occurs|is (?:listed|given)) (?:more than once|twice))|)"
             R"((?:each|every) (edge|road) (?:appears|occurs|is (?:listed|given)) (?:only|exactly|at most) once)$)"),
         R"(there is no repeated \1\2s)"},
        {Pattern(R"(^(?:any|every) two \w+ is (?:connected|joined) by (at most one \w+)$)"),
         R"(there is \1)"},
        {Pattern(R"(^there can be (at most|only) )"), R"(there is \1 )"},
        {Pattern(R"(\bbetween a pair of\b)"), "between any pair of"},
        {Pattern(R"(\b(graph|tree) (?:formed|defined|given|represented|made) (?:by|from)\b)"),
         R"(\1 described by)"},
        {Pattern("^" + operand + " (?:is a (?:divisor|factor) of|(?:evenly )?divides) (.+)"),
         R"(\2 is divisible by \1)"},
        {Pattern("^" + operand + " and " + operand + R"( is not both (?:zero|0)$)"),
         R"(if \1 == 0 then \2 != 0)"},
        {Pattern(R"(^[\[(])" + operand + ", " + operand + R"([\])] != [\[(])" + operand + ", " + operand +
                 R"([\])]$)"),
         R"(if \1 == \3 then \2 != \4)"},
        {Pattern(R"(^the first (?:character|letter) (?:of|in) (\w+) is )"), R"(\1 starts with )"},
        {Pattern(R"(^the last (?:character|letter) (?:of|in) (\w+) is )"), R"(\1 ends with )"},
        {Pattern(R"(\bdoes not (?:start|begin) n?or end with (?:a )?spaces?$)"),
         "has no leading or trailing spaces"},
        {Pattern(R"(\bat least one non-(?:white)?space character$)"), "at least one word"},
        {Pattern(
             R"(^(\w+) (?:represents?|is) an? (?:non-negative )?(?:integer|number) (?:without|with no) (?:any )?leading zeroe?s$)"),
         R"(\1 consists of digits and has no leading zeros)"},
        {Pattern(R"(^(?:an?|the) (?:valid )?(?:solution|answer) is possible$)"), "an answer exists"},
        {Pattern(R"(^(.+) is in the range \[([^,]+), (the [^,\]]+)\]$)"), R"(\2 <= \1 <= \3)"},
    };
    for (const auto& [pattern, replacement] : rewrites) claim = pattern.replace(claim, replacement);
    return claim;
}

std::string in_symbols(std::string claim) {
    static const std::string name =
        R"((?:the )?(?:(?:given |input )?(?:array|string|list) )?(\w+(?:\[\w\])?))";
    static const std::string things = "(?:element|value|integer|number|character|letter|item)";
    static const std::pair<Pattern, const char*> rewrites[] = {
        {Pattern(" (?:is (?:(?:less|smaller|lower|earlier) than or equal to|(?:not|no) "
                 "(?:greater|more|larger|bigger) than|"
                 "at most|<=)|does not exceed) "),
         " <= "},
        {Pattern(" is (?:(?:greater|larger|bigger|more) than or equal to|(?:not|no) (?:less|smaller) than|at "
                 "least|>=) "),
         " >= "},
        {Pattern(" is (?:strictly )?(?:less|smaller|lower) than "), " < "},
        {Pattern(" is (?:strictly )?(?:greater|larger|bigger) than "), " > "},
        {Pattern(" (?:is not equal to|does not equal|is different from|differs from) "), " != "},
        {Pattern(R"( is not (-?\d+|'.')$)"), R"( != \1)"},
        {Pattern(R"( is (-?\d+|'.')$)"), R"( == \1)"},
        {Pattern(" (?:is equal to|equals(?: to)?|is the same as) "), " == "},
        {Pattern(R"(\b(?:the )?(?:length|size) of )" + name), R"(\1.length)"},
        {Pattern(R"(\b(?:the )?number of )" + things + "s (?:in|of) " + name), R"(\1.length)"},
        {Pattern(R"(\b(?:the )?(?:total )?sum of (?:(?:all )?(?:the )?)" + things + "s (?:in|of) )?" + name),
         R"(sum(\1))"},
        {Pattern(R"(\b(?:the )?(?:maximum|largest|greatest) (?:)" + things + " )?(?:in|of) " + name),
         R"(max(\1))"},
        {Pattern(R"(\b(?:the )?(?:minimum|smallest|least) (?:)" + things + " )?(?:in|of) " + name),
         R"(min(\1))"},
        {Pattern(R"(\bthe first )" + things + " (?:in|of) " + name), R"(\1[0])"},
        {Pattern(R"(\bthe last )" + things + " (?:in|of) " + name), R"(\1[\1.length - 1])"},
        {Pattern(R"(\bceil\(([\w.]+|\([^()]*\)) ?/ ?(\w+)\))"), R"(((\1 + \2 - 1) / \2))"},
        {Pattern(R"(\b(?:each|every) )" + things + " (?:in|of) " + name), R"(\1[*])"},
    };
    for (const auto& [pattern, replacement] : rewrites) claim = pattern.replace(claim, replacement);
    return claim;
}

}  // namespace gridjudge::importing
