// Going through every way to decide a small input's skeleton.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

// Which inputs: no length above `side`, no parameter with more than `cells` scalars, `letters` values for
// each.
struct Reach {
    std::size_t side = 1;
    std::size_t cells = 1;
    std::size_t letters = 2;
    std::span<const Number> favoured;  // where allowed, these replace all but the plainest value
};

// A cell that the skeleton leaves to be filled.
struct OpenCell {
    Cell* cell;
    std::vector<Cell> options;
    std::size_t parameter;
};

// It replays the last series of decisions with the final choice advanced.
class Odometer : public Decisions {
public:
    Odometer(Reach reach, bool design) : reach_(reach), design_(design) {}

    // Moves to the next skeleton; false after the last.
    bool advance();

    std::optional<Cell> value(const Unknown& unknown, const Domain& domain, int attempt) override;
    std::size_t method(std::size_t count, std::size_t, std::size_t) override { return choose(count); }
    // Open cells may be keys, so this is known only of the filled input.
    bool follows(const Model&, Value&, std::size_t) override { return true; }
    std::vector<Cell> shape(const Shaping& shaping, std::size_t nodes) override;
    bool fill(const Rows& rows) override;
    // Lets preconditions list their own operands, whose cells are then no longer open.
    bool finish(const Model& model, const std::vector<Range>& ranges, std::span<const Value> inherited,
                std::vector<Value>& arguments, std::size_t calls) override;

    // In this skeleton's sequences, open or not.
    std::size_t cell_count() const { return cell_count_; }

    std::vector<OpenCell> open;
    // These are about all skeletons so far.
    std::size_t most_letters = 0;
    bool scalars_left_out = false;
    bool leaves_cells_open = false;
    std::string_view listed;  // what a precondition has listed: "graphs"

private:
    std::size_t choose(std::size_t count);
    std::vector<Cell> options_in(const Domain& domain, std::size_t count) const;
    bool list_operand(const Model& model, const std::vector<Range>& ranges, const Rule& rule,
                      Bindings bindings);

    Reach reach_;
    bool design_;
    std::vector<std::pair<std::size_t, std::size_t>> choices_;  // the one taken, out of how many
    std::size_t position_ = 0;
    std::size_t cell_count_ = 0;
    std::size_t earlier_calls_ = 0;  // how many of the open cells are theirs
};

}  // namespace gridjudge
