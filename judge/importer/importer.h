// Making a problem folder from a saved LeetCode record, a statement or a solution file. Nothing is ever
// overwritten, and a failure (an Error) leaves nothing behind.
#pragma once

#include <memory>

#include "language/languages.h"
#include "problem/catalogue.h"

namespace gridjudge {

struct ImportRequest {
    fs::path file;     // a record or a statement; empty for `judge new`
    fs::path from;     // a solution file that gives the signature; may be empty for a record
    std::string name;  // the slug; if empty, from the record or the statement's file name
    std::vector<std::string> constraints;  // from --where
    std::string language;                  // a tag, for the starter; if empty, that of `from`, or the first
};

struct Imported {
    std::shared_ptr<const Problem> problem;
    std::vector<fs::path> files;  // all that were written
    fs::path starter;             // the one to fill in, if there is one
    std::size_t examples = 0;
    std::vector<std::string> notes;  // what was not understood, and what was assumed
};

Imported import_problem(const ImportRequest& request, const Catalogue& catalogue, const Languages& languages);

}  // namespace gridjudge
