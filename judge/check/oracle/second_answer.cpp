#include "check/oracle/second_answer.h"

#include <algorithm>
#include <set>

#include "check/oracle/blank.h"

namespace gridjudge {
namespace {

constexpr std::size_t most_work_per_tie = 200'000;
constexpr std::size_t work_per_neighbour = 64;  // besides its bytes

// Moves a cell of a sequence by one, or appends a copy of an element. Scalar parameters stay, since they are
// the question.
struct SmallChange {
    std::size_t parameter = 0;
    std::size_t place = 0;
    int shift = 0;  // 0 to append
};

void gather_movable_cells(const Type& type, Value& value, std::vector<Cell*>& cells) {
    for (Value& item : value.items) gather_movable_cells(type.element(), item, cells);
    if (type.leaf().kind == Kind::Bool || type.leaf().kind == Kind::Double) return;
    for (Cell& cell : value.cells) {
        if (!is_gap(type, cell) && cell > INT64_MIN + 4 && cell < INT64_MAX - 4) cells.push_back(&cell);
    }
}

class TieSearch {
public:
    TieSearch(const Problem& problem, Answerer& answerer, const Disagreement& disagreement)
        : problem_(problem),
          answerer_(answerer),
          disagreement_(disagreement),
          input_(unpack(problem.input, disagreement.input)),
          // A solution that relies on the rule may well return too few or too many elements on a tie.
          any_will_do_(unpack(problem.output, disagreement.expected).size() !=
                       unpack(problem.output, disagreement.actual).size()) {
        for (std::size_t i = 0; i < input_.items.size() && !problem.harness.is_design(); ++i) {
            const Type& type = problem.input.parts[i];
            if (!type.is_sequence()) continue;
            const std::size_t cells = movable_cells(input_, i).size();
            for (std::size_t place = 0; place < cells; ++place)
                changes_.insert(changes_.end(), {{i, place, 1}, {i, place, -1}});
            for (std::size_t place = 0; place < input_.items[i].size() && !type.traits().has_gaps; ++place)
                changes_.push_back({i, place, 0});
        }
    }

    bool run(std::size_t& allowance) {
        std::vector<Neighbour> level{{{}, wire::Bytes(disagreement_.expected)}};
        for (std::size_t spent = 0; !level.empty();) {
            const std::size_t work =
                level.size() * changes_.size() * (disagreement_.input.size() + work_per_neighbour);
            if (spent + work > most_work_per_tie || work > allowance) return true;
            if (spent == 0 && !settle_moves()) return true;
            spent += work;
            allowance -= work;
            level = next_level(level);
            const auto is_sought = [&](const Neighbour& one) {
                return any_will_do_ || is_same(one.answer, disagreement_.actual);
            };
            if (std::ranges::any_of(level, is_sought)) return true;
        }
        return false;
    }

private:
    struct Neighbour {
        std::set<std::size_t> changes;
        wire::Bytes answer;
    };

    bool is_same(std::string_view a, std::string_view b) const {
        return same_packed_answer(problem_.output, problem_.comparison(), a, b);
    }

    std::vector<Cell*> movable_cells(Value& input, std::size_t parameter) const {
        std::vector<Cell*> cells;
        gather_movable_cells(problem_.input.parts[parameter], input.items[parameter], cells);
        return cells;
    }

    wire::Bytes changed_by(const std::set<std::size_t>& changes) const {
        Value input = input_;
        for (const std::size_t index : changes) {
            const auto& [parameter, place, shift] = changes_[index];
            const Value& original = input_.items[parameter];
            if (shift != 0) {
                *movable_cells(input, parameter)[place] += shift;
            } else if (original.items.empty()) {
                input.items[parameter].cells.push_back(original.cells[place]);
            } else {
                input.items[parameter].items.push_back(original.items[place]);
            }
        }
        return pack(problem_.input, input);
    }

    // A cell that can move one way only also moves two steps that way, since two cells that each move one
    // step inwards may tie again. False if a cell cannot move, since the constraints may then hold a tie in
    // place.
    bool settle_moves() {
        Value scratch;
        const auto is_allowed = [&](std::size_t index) {
            return problem_.constraints.admits(changed_by({index}), scratch);
        };
        for (std::size_t index = 0; index < changes_.size(); ++index) {
            if (changes_[index].shift != 1) continue;
            const bool up = is_allowed(index);
            const bool down = is_allowed(index + 1);
            if (!up && !down) return false;
            if (!up) changes_[index].shift = -2;
            if (!down) changes_[index + 1].shift = 2;
        }
        return true;
    }

    // The allowed inputs that are one change further, and whose answers that change has changed.
    std::vector<Neighbour> next_level(const std::vector<Neighbour>& level) {
        std::vector<Neighbour> offered;
        Frames inputs;
        Value scratch;
        for (const Neighbour& from : level) {
            for (std::size_t index = 0; index < changes_.size(); ++index) {
                Neighbour next = from;
                if (!next.changes.insert(index).second) continue;
                const wire::Bytes input = changed_by(next.changes);
                if (!problem_.constraints.admits(input, scratch)) continue;
                inputs.add(input);
                offered.push_back(std::move(next));
            }
        }
        const Frames answers = answerer_.try_answers(inputs);
        std::vector<Neighbour> moved;
        for (std::size_t i = 0; i < offered.size(); ++i) {
            if (!answers[i].empty() && !is_same(offered[i].answer, answers[i]) &&
                seen_.emplace(inputs[i]).second)
                moved.push_back({std::move(offered[i].changes), wire::Bytes(answers[i])});
        }
        return moved;
    }

    const Problem& problem_;
    Answerer& answerer_;
    const Disagreement& disagreement_;
    Value input_;
    bool any_will_do_;
    std::vector<SmallChange> changes_;
    std::set<wire::Bytes> seen_{wire::Bytes(disagreement_.input)};
};

bool is_position_in(const Problem& problem, const Value& input, std::string_view answer) {
    if (problem.output.kind != Kind::Int) return false;
    const Cell number = unpack(problem.output, answer).scalar;
    return number >= 0 && std::ranges::any_of(input.items, [&](const Value& argument) {
               return static_cast<std::size_t>(number) < argument.size();
           });
}

}  // namespace

bool could_both_be_right(const Problem& problem, const Disagreement& disagreement) {
    if (problem.answers == Answers::Random) return true;
    if (problem.output.kind == Kind::Bool) return false;
    const Blank expected = blank_of(problem.output, unpack(problem.output, disagreement.expected));
    const Blank actual = blank_of(problem.output, unpack(problem.output, disagreement.actual));
    if ((expected == Blank::Empty) != (actual == Blank::Empty)) return false;
    return (expected == Blank::MinusOne) == (actual == Blank::MinusOne) ||
           may_look_blank(problem.input, unpack(problem.input, disagreement.input));
}

bool could_be_tie(const Problem& problem, Answerer& answerer, const Disagreement& disagreement,
                  std::size_t& allowance) {
    if (problem.output.is_scalar() && !could_both_be_right(problem, disagreement)) return false;
    const Value input = unpack(problem.input, disagreement.input);
    if (is_position_in(problem, input, disagreement.expected) &&
        is_position_in(problem, input, disagreement.actual))
        return true;
    if (disagreement.input.size() > most_work_per_tie / work_per_neighbour) return true;
    return TieSearch(problem, answerer, disagreement).run(allowance);
}

}  // namespace gridjudge
