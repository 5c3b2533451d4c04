// What the name in an #include says about the header.
#pragma once

#include <cstdint>
#include <string_view>

namespace gridjudge::scanner {

enum class HeaderKind : std::uint8_t {
    Standard,       // every supported toolchain has it
    Optional,       // of the standard library or the system, but some toolchains lack it
    TestFramework,  // of use only to tests, which are left out
    Other,
};

HeaderKind header_kind(std::string_view name);

}  // namespace gridjudge::scanner
