// The notation of a method's head, as manifests and LeetCode's C++ stubs write it, read into LeetCode's
// types.
#pragma once

#include <optional>
#include <unordered_map>

#include "signature/token.h"
#include "value/harness.h"

namespace gridjudge::scanner {

struct Parameter {
    Tokens type;  // with the name, if the name is inside it, as in `int cells[]`
    std::string_view name;
    bool has_default = false;
};

// `list` is what stands between a function's parentheses.
std::vector<Parameter> split_parameters(Tokens list);

// What a name from `typedef` or `using` stands for.
struct Alias {
    Tokens meaning;
    std::string_view parameter;  // of an alias template
    bool is_provided = false;    // it is a class that the problem provides, and has no other meaning
};

using Aliases = std::unordered_map<std::string_view, Alias>;

struct DeclaredType {
    Type type;
    bool mutable_reference = false;
};

enum class TypeMatch : std::uint8_t {
    Exact,
    Tolerant,  // also types that only resemble one of LeetCode's: unsigned, short, float, string_view
};

// Nothing if the type is not supported. Specifiers such as `static` are skipped.
std::optional<DeclaredType> read_type(Tokens tokens, const Aliases& aliases, TypeMatch match);

// `result` is empty for a constructor. Throws SyntaxError for a type that is not supported, with an offset
// into `whole`, the text of the tokens, if that is given.
Signature read_signature(std::string_view name, Tokens result, const std::vector<Parameter>& parameters,
                         const Aliases& aliases, std::string_view whole = {});

}  // namespace gridjudge::scanner

namespace gridjudge {

// "bool f(vector<int>& nums, int k)", or "Counter(int start)" for a constructor. Throws SyntaxError, which
// names a type that is not supported. A parameter may be an object of one of the provided `classes`.
Signature parse_signature(std::string_view text, bool constructor = false,
                          const std::vector<std::string>& classes = {});

}  // namespace gridjudge
