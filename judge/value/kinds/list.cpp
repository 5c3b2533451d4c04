// A singly linked list is held, written and packed as the vector of its values.
#include "value/kinds/sequence.h"

namespace gridjudge {
namespace {

Value read_list(const Type& type, LiteralScanner& scanner, const Value* input) {
    return scanner.accept_null() ? Value{} : read_sequence(type, scanner, input);
}

}  // namespace

constexpr KindTraits list_kind{
    .spelling = "ListNode*",
    .form = wire::Form::Ordered,
    .plural = "lists",
    .sequence = true,
    .linked = true,
    .reorderable = true,
    .element = Kind::Int,
    .read = read_list,
    .write = write_sequence,
    .pack = pack_sequence,
    .unpack = unpack_sequence,
};

}  // namespace gridjudge
