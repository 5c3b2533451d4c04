// What a file declares, as its language's own parser sees it. A language's reader prints it as JSON, with the
// names of these members; one that is left out keeps its default.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/arithmetic.h"

namespace gridjudge::hosted {

struct Outline {
    // Types are in the notation of manifests: "vector<int>", "TreeNode*", "void". One is empty if the file
    // does not say, and as the file spells it if the notation has no such type. An iterator over a vector
    // is "Iterator".
    struct Parameter {
        std::string name;
        std::string type;
    };

    struct Method {
        std::string name;  // a constructor has that of its class
        int line = 0;
        bool is_public = true;
        bool is_static = false;
        std::string result;
        std::vector<Parameter> parameters;
        int optional = 0;                // how many of the last parameters a call may leave out
        bool takes_more = false;         // than it names
        bool may_lack_self = false;      // what takes the object, which is not among them, has another name
        std::vector<std::string> calls;  // the names of what its body calls or refers to
    };

    // At the top level of the file. Several may have one name.
    struct Class {
        std::string name;  // empty for a free function, which is its one method
        int first_line = 0;
        int last_line = 0;
        std::vector<std::string> bases;  // what it extends or implements, without type arguments
        std::vector<Method> methods;
        std::vector<std::string> fields;
        std::vector<std::string> uses;  // every name in it, members of other objects included
    };

    std::vector<Class> classes;  // after a syntax error, what could be made out
    std::string characters;      // see Code::characters()
    Arithmetic arithmetic;       // of the whole file
    std::string error;           // the syntax error, with file, line and source, as the user should see it
};

// Throws JudgeError if it is no outline.
Outline parse_outline(std::string_view json);

}  // namespace gridjudge::hosted
