#include "importer/known_apis.h"

#include "signature/signature.h"

namespace gridjudge::importing {

std::string KnownApi::name() const {
    return functions[0].class_name.empty() ? parse_signature(functions[0].signature).name
                                           : functions[0].class_name;
}

const std::vector<KnownApi>& known_apis() {
    static const std::vector<KnownApi> apis{
        {"int bad", {{"", "bool isBadVersion(int version)", "version >= $1"}}},
        {"int pick", {{"", "int guess(int num)", "if num > $1 then -1 else if num < $1 then 1 else 0"}}},
        {"", {{"", "int rand7()", "random(1, 7)"}}},
        {"vector<int> array",
         {{"MountainArray", "int get(int index)", "$1[index]"},
          {"MountainArray", "int length()", "$1.length"}},
         {"mountain($1)"}},
        {"string secret, vector<string> words",
         {{.class_name = "Master",
           .signature = "int guess(string word)",
           .returns = "if count($2, word) == 0 then -1 else sum(word[i] == $1[i])",
           .goal = "word == $1"}},
         {"occurs($1, $2)"},
         "$2.length"},
        {"int function_id",
         {{"CustomFunction", "int f(int x, int y)",
           "if $1 == 1 then x + y else if $1 == 2 then x * y else if $1 == 3 then x * x + y "
           "else if $1 == 4 then x + y * y else if $1 == 5 then x * x + y * y "
           "else if $1 == 6 then (x + y) * (x + y) else if $1 == 7 then x * x * x + y * y * y "
           "else if $1 == 8 then x * x * y else x * y * y"}},
         {"1 <= $1 <= 9"},
         "",
         "LeetCode publishes only the formulas 1 and 2 of `CustomFunction`; 3 to 9 may differ from its own"},
    };
    return apis;
}

std::vector<std::string> known_classes() {
    std::vector<std::string> names;
    for (const KnownApi& api : known_apis()) {
        if (!api.functions[0].class_name.empty()) names.push_back(api.name());
    }
    return names;
}

}  // namespace gridjudge::importing
