#include "value/nodes/translation.h"

#include "value/compare.h"
#include "value/nodes/given_nodes.h"
#include "value/packed.h"

namespace gridjudge {
namespace {

std::string program_layout(const Wiring& wiring, const Type& declared) {
    if (declared.is_linked()) return {wire::table_form(wiring.node_kind(declared))};
    if (!declared.has_nodes()) return answer_layout(declared, Compare::Exact);
    std::string layout(1, static_cast<char>(declared.traits().form));
    for (const Type& part : declared.parts)
        layout += program_layout(wiring, part) + (declared.kind == Kind::Calls ? "," : "");
    return layout;
}

}  // namespace

InputTranslator::InputTranslator(const Harness& harness)
    : wiring_(harness.wiring()), written_(harness.input_type()), declared_(harness.program_input()) {}

void InputTranslator::put(const Type& declared, const Value& value) {
    if (!declared.has_nodes()) return pack(declared, value, values_);
    if (declared.is_linked())
        return wire::put_number(values_, add_nodes(wiring_.node_kind(declared), value, table_));
    if (declared.kind != Kind::Tuple) wire::put_count(values_, value.items.size());
    for (std::size_t i = 0; i < value.items.size(); ++i) {
        const auto method = static_cast<std::size_t>(value.items[i].scalar);
        if (declared.kind == Kind::Calls) wire::put_count(values_, method);
        put(declared.parts[declared.kind == Kind::Calls   ? method
                           : declared.kind == Kind::Tuple ? i
                                                          : 0],
            value.items[i]);
    }
}

std::string_view InputTranslator::translate(std::string_view packed_case) {
    unpack(written_, packed_case, input_);
    table_.clear();
    values_.clear();
    if (declared_.kind == Kind::Calls) put(declared_, input_);
    const std::vector<int> roots = add_slots(wiring_, input_, table_);
    for (std::size_t slot = 0; slot < roots.size(); ++slot) {
        if (declared_.parts[slot].is_linked()) {
            wire::put_number(values_, roots[slot]);
        } else {
            put(declared_.parts[slot], input_.items[slot]);
        }
    }
    whole_.clear();
    table_.write(whole_);
    return whole_ += values_;
}

wire::NodeDemands node_demands(const Harness& harness) {
    using Answer = wire::NodeDemands::Answer;
    const Wiring& wiring = harness.wiring();
    wire::NodeDemands demands{.layout = program_layout(wiring, harness.program_output()),
                              .answer = wiring.answer == Wiring::Answer::Copy    ? Answer::Copy
                                        : wiring.answer == Wiring::Answer::Value ? Answer::Value
                                        : wiring.answer == Wiring::Answer::Index ? Answer::Index
                                                                                 : Answer::Structure,
                              .owner = static_cast<int>(wiring.answer_slot)};
    for (const Wiring::Slot& slot : wiring.slots) demands.names.push_back(slot.type.name);
    return demands;
}

}  // namespace gridjudge
