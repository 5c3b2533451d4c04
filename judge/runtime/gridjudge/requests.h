// What the judge asks of a problem's generator program. Each request is one case of the batch protocol.
#pragma once

#include <cstdint>

namespace gridjudge::wire {

enum class GeneratorKind : std::uint8_t { Random, WorstCase, Enumeration };

struct GeneratorRequest {
    // List answers with each generator's name, kind, types, large draws and coverage; the others with a
    // batch.
    enum class Action : std::uint32_t { List, Draw, Enumerate };

    Action action = Action::List;
    std::uint32_t generator = 0;
    std::uint64_t seed = 0;
    std::uint64_t first_turn = 0;
    std::uint32_t count = 0;
    std::int32_t size = 0;
};

}  // namespace gridjudge::wire
