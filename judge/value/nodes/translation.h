// Between a case and the input of a solution's program, where they differ: for a harness that has nodes.
#pragma once

#include "gridjudge/node_answers.h"
#include "value/harness.h"

namespace gridjudge {

// Keeps its memory from one case to the next.
class InputTranslator {
public:
    explicit InputTranslator(const Harness& harness);

    // The result lasts until the next call.
    std::string_view translate(std::string_view packed_case);

private:
    void put(const Type& declared, const Value& value);

    Wiring wiring_;
    Type written_;
    Type declared_;
    Value input_;
    wire::NodeTable table_;
    wire::Bytes values_;
    wire::Bytes whole_;
};

// For wire::NodeAnswers, which goes the other way.
wire::NodeDemands node_demands(const Harness& harness);

}  // namespace gridjudge
