// One declaration of a namespace or a class, read from its outermost tokens alone.
#pragma once

#include "language/cpp/reader/brackets.h"
#include "signature/signature.h"

namespace gridjudge::scanner {

enum class Form : std::uint8_t {
    Class,
    Function,
    Variable,
    OtherType,       // an enum or an alias
    UsingNamespace,  // `name` is the namespace
    Implicit,        // used without being named: an operator, a specialisation
    Test,            // TEST(Suite, Name) { ... } and its like
    Unknown,
};

struct Declaration {
    Form form = Form::Unknown;
    std::size_t begin = 0;  // in Preprocessed::code
    std::size_t end = 0;
    std::string_view name;
    std::vector<std::string_view> other_names;  // enumerators, and declarators after the first
    std::vector<std::string_view> qualifiers;   // `a` and `B` in `int a::B::f()`
    Tokens head;                                // all before the body or initialiser
    Tokens type;                                // a function's result, or what an alias stands for
    Tokens body;                                // inside the braces
    std::vector<Parameter> parameters;
    std::vector<std::string_view> bases;
    std::string_view template_parameter;  // the last one
    bool is_template = false;
    bool defines = false;      // not a prototype, a forward declaration or `extern`
    bool is_abstract = false;  // `= 0` or `= delete`
    bool is_constant = false;
    bool is_static = false;
    bool is_public = true;       // as a member; for a class, whether its members start out public
    bool runs_at_start = false;  // as a variable of a namespace would, through its initialiser
};

// A function such as `void test()` or `static void runTests()`, which checks a solution and is no part of it.
bool is_self_test(const Declaration& function);

// The declaration that starts at `begin`. It has at least one token, and none from `limit` on.
Declaration read_declaration(const Preprocessed& program, const Brackets& brackets, std::size_t begin,
                             std::size_t limit);

}  // namespace gridjudge::scanner
