// The levels of a tree as its `next` pointers lead through them, with null_cell after each. LeetCode writes
// that as
// #, and JSON as null.
#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

Value read_levels(const Type&, LiteralScanner& scanner, const Value*) {
    Value levels;
    if (scanner.accept_null()) return levels;
    scanner.array([&] {
        const bool ends = scanner.accept('#') || scanner.accept_null();
        levels.cells.push_back(ends ? null_cell : int_kind.cells.read(scanner));
    });
    if (!levels.cells.empty() && levels.cells.back() != null_cell) levels.cells.push_back(null_cell);
    return levels;
}

void show_levels(std::string& out, const Value& levels, bool /*is_answer*/) {
    write_array(out, levels.size(), [&](std::size_t i) {
        out += levels.cells[i] == null_cell ? "#" : std::to_string(levels.cells[i]);
    });
}

}  // namespace

constexpr KindTraits levels_kind{
    .spelling = "Levels",
    .form = wire::Form::Ordered,
    .plural = "trees",
    .sequence = true,
    .linked = true,
    .has_gaps = true,
    .element = Kind::Int,
    .read = read_levels,
    .write = write_with_nulls,
    .pack = pack_with_gaps,
    .unpack = unpack_with_gaps,
    .show = show_levels,
};

}  // namespace gridjudge
