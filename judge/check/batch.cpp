#include "check/batch.h"

#include <algorithm>

namespace gridjudge {

const std::string& Batch::origin(std::size_t index) const {
    return std::ranges::upper_bound(origins, index, {}, &std::pair<std::size_t, std::string>::first)->second;
}

void Batch::add(const Frames& more, const std::string& origin) {
    inputs.append(more);
    origins.emplace_back(size(), origin);
}

void Batch::add(std::string_view input, const std::string& origin) {
    inputs.add(input);
    if (origins.empty() || origins.back().second != origin) origins.emplace_back(0, origin);
    origins.back().first = size();
}

Batch Batch::select(const std::vector<std::uint32_t>& indices) const {
    Batch part{.from_file = from_file};
    for (const std::uint32_t index : indices) {
        part.add(inputs[index], origin(index));
        if (!expected.empty()) part.expected.add(expected[index]);
    }
    return part;
}

wire::Bytes Batch::serialize() const {
    wire::Bytes out;
    wire::put_frame(out, inputs.bytes());
    wire::put_frame(out, expected.bytes());
    wire::write<std::vector<std::uint32_t>>(out, checked);
    for (const auto& [end, text] : origins) {
        wire::put_count(out, end);
        wire::put_frame(out, text);
    }
    return out;
}

Batch Batch::deserialize(std::string_view bytes) {
    wire::Reader in(bytes);
    Batch batch{Frames(wire::Bytes(in.frame())), Frames(wire::Bytes(in.frame()))};
    wire::read<std::vector<std::uint32_t>>(in, batch.checked);
    while (in.left() > 0) {
        const auto end = in.number<wire::Count>();
        batch.origins.emplace_back(end, in.frame());
    }
    return batch;
}

}  // namespace gridjudge
