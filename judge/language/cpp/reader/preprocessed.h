// A file with its local includes, in two views: the pieces from which a unit's text is written, and the code
// that the compiler will see in them.
#pragma once

#include <deque>

#include "language/cpp/reader/layout.h"
#include "language/cpp/reader/macros.h"
#include "language/cpp/reader/source.h"

namespace gridjudge::scanner {

// One token as it was written, or one whole directive.
struct Piece {
    std::string_view text;
    std::size_t file = 0;
    std::size_t line = 0;
    std::size_t column = 0;  // in bytes, from 0
    std::size_t region = 0;  // see LaidOut; an included file is in the region of its #include
    bool directive = false;
    std::string_view defines;  // the name after `#define`
};

// The pieces that a token of the code came from: several, if from a macro with arguments.
struct PieceRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

// Its views point into itself, so it stays where it was made.
class Preprocessed {
public:
    // A solution: a missing include is left out. With `folders`, a support file: see read_support_unit.
    // Throws Error above max_source_bytes, includes counted.
    Preprocessed(const fs::path& path, std::string bytes, const std::vector<fs::path>* folders = nullptr);
    Preprocessed(const Preprocessed&) = delete;
    Preprocessed& operator=(const Preprocessed&) = delete;

    const Piece& piece_of(std::size_t token) const { return pieces[origins[token].first]; }

    // Sets a unit's `text`, `files` and `macros` from the pieces that are `wanted`, each at its own line and
    // column.
    Unit write(const std::vector<bool>& wanted) const;

    std::deque<SourceText> files;
    Layout layout = Layout::Plain;
    std::string_view language;  // if it is not C++
    std::vector<Piece> pieces;  // conditionals stay, with all their branches, for the compiler to decide
    std::vector<Token> code;    // the branches that look live, with macros expanded
    std::vector<PieceRange> origins;
    std::vector<std::size_t> doubtful;  // pieces in branches that look dead, though the compiler may differ
    std::vector<std::string> remarks;
    bool lacks_header = false;  // some declarations that the author had may be absent

private:
    class Loader;

    Macros macros_;
    std::deque<std::string> rewritten_;  // directives
};

}  // namespace gridjudge::scanner
