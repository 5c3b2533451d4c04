// Reading a solution file as people really save it. The file itself is never changed.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "language/language.h"

namespace gridjudge {

// A file as its author sees it, decoded, for quoting in messages.
struct SourceText {
    std::string name;
    std::string text;
};

// Unit::text names SourceText number i in its #line directives as "<marker><i>", so that no user's file name
// reaches the compiler, and the same code under another name is the same unit.
inline constexpr std::string_view source_marker = "gridjudge_source_";

// One solution, ready to be compiled after <bits/stdc++.h> and `using namespace std;`.
struct Unit {
    // Self-contained C++ that ends in a newline and outside any comment: local includes are inlined; `main`,
    // scaffolding and rival definitions are blanked. Lines and columns are the author's.
    std::string text;
    std::vector<SourceText> files;    // files[0] is the file itself
    std::string class_name;           // qualified; empty for a free function
    std::string function;             // the method or the qualified free function; empty for a design class
    bool overloaded = false;          // a method is overloaded, a template or has extra default arguments
    std::vector<std::string> macros;  // what the text #defines, for undefining after it
    // For each of LeetCode's classes of node that the text defines itself, its qualified name.
    std::map<std::string, std::string, std::less<>> own_nodes;
    std::vector<std::string> remarks;  // such as a missing local include
    std::string refusal;  // if not empty, why it cannot be compiled: the message of the verdict CE
};

// The unit's text without its #line directives, for use outside the judge.
std::string standalone_text(const Unit& unit);

class SourceFile {
public:
    // Throws Error if the file is unreadable or above max_source_bytes.
    static SourceFile read(const fs::path& path);
    // `path` gives the name, the extension and the folder of local includes.
    SourceFile(const fs::path& path, std::string bytes);

    // From an editor marker such as `@lc app=leetcode id=1559`.
    std::optional<int> leetcode_number() const;

    // Not empty if this is no C++ solution at all (Python, Java, binary, empty): says which.
    const std::string& refusal() const;
    std::string other_language() const;

    // For another language, Fit::Name says that the text mentions the method.
    Fit fit(const Harness& harness) const;

    // Every solution to `harness`, in file order. If there is none, one Unit whose refusal says why.
    // Throws Error above max_solutions_per_file.
    std::vector<Unit> solutions(const Harness& harness) const;

    // The harness that the file implements, for a problem the judge has never seen: the public method that
    // is no helper of another, or a design class. `preferred` settles a choice between several methods.
    // A parameter may be an object of one of the `provided` classes.
    // Throws Error if there is none, if the choice stays open, or naming a type that is not supported.
    Harness infer_harness(const std::vector<std::string>& preferred = {},
                          const std::vector<std::string>& provided = {}) const;

    // The names of the public methods and free functions, for messages and for `preferred`.
    std::vector<std::string> function_names() const;
    std::vector<DeclaredFunction> functions() const;

private:
    struct Scan;
    std::shared_ptr<const Scan> scan_;
};

// A generator, validator or checker: only `text` and `files` are set. Local includes are looked for beside
// the including file, then in `folders`; "shapes/..." and "gridjudge/..." are left to the compiler, as is a
// missing one.
Unit read_support_unit(const fs::path& path, const std::vector<fs::path>& folders);

}  // namespace gridjudge
