// Arranging and colouring lines for a terminal. All text here is already visible().
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::report {

using Lines = std::vector<std::string>;

struct Screen {
    bool colour = false;
    std::size_t width = 100;

    // `style` is the parameter list of an ANSI graphics sequence.
    std::string paint(std::string_view style, std::string_view text) const;
    std::string bold(std::string_view text) const { return paint("1", text); }
    std::string quiet(std::string_view text) const { return paint("2", text); }
    std::string good(std::string_view text) const { return paint("1;32", text); }
    std::string bad(std::string_view text) const { return paint("1;31", text); }
    std::string warning(std::string_view text) const { return paint("1;33", text); }
};

std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);
std::string repeated(std::string_view text, std::size_t count);

std::size_t widest(const Lines& lines);
void append(Lines& lines, const Lines& more, std::size_t indent = 0);
// Appends `more` after an empty line, unless there is none of it.
void append_paragraph(Lines& lines, const Lines& more, std::size_t indent = 0);

// Rows of cells in columns two spaces apart. `alignment` has an 'l' or an 'r' for each column.
Lines tabulate(const std::vector<Lines>& rows, std::string_view alignment);

// Blocks side by side, going on below when `width` is full.
Lines flow(const std::vector<Lines>& blocks, std::size_t width);

// Each line without trailing spaces, and with its line end.
std::string joined(const Lines& lines);

}  // namespace gridjudge::report
