// Inputs grouped by their answers. Changing each group equally often makes a rare answer, such as `true` for
// "can it be split evenly?", as common as any, and gives many inputs on both sides of where the answer turns.
#pragma once

#include "check/cases/batch.h"
#include "inputs/input_space.h"

namespace gridjudge {

class AnswerClasses {
public:
    // `space` must outlive this. No change gets a dimension above `size`.
    AnswerClasses(const InputSpace& space, int size, Random random)
        : space_(space), size_(size), random_(random) {}

    void add(const Batch& answered);
    // Up to `count` allowed changes of what has been added.
    Frames propose(std::size_t count);

private:
    struct Class {
        wire::Bytes answer;
        Frames inputs;
    };

    std::string_view pick_input(const Frames& inputs);

    const InputSpace& space_;
    int size_;
    Random random_;
    std::vector<Class> classes_;
};

}  // namespace gridjudge
