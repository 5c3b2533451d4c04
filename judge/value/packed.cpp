#include "value/packed.h"

namespace gridjudge {

wire::Bytes pack(const Type& type, const Value& value) {
    wire::Bytes out;
    pack(type, value, out);
    return out;
}

void unpack(const Type& type, std::string_view bytes, Value& value) {
    wire::Reader in(bytes);
    unpack(type, in, value);
    if (in.left() != 0) throw wire::Malformed();
}

Value unpack(const Type& type, std::string_view bytes) {
    Value value;
    unpack(type, bytes, value);
    return value;
}

Frames::Frames(wire::Bytes bytes) : bytes_(std::move(bytes)) {
    for (wire::Reader in(bytes_); in.left() > 0; ends_.push_back(bytes_.size() - in.left())) in.frame();
}

void Frames::add(std::string_view packed) {
    wire::put_frame(bytes_, packed);
    ends_.push_back(bytes_.size());
}

void Frames::append(const Frames& other) {
    for (const std::size_t end : other.ends_) ends_.push_back(bytes_.size() + end);
    bytes_ += other.bytes_;
}

}  // namespace gridjudge
