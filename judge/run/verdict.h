#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridjudge {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, RE, OLE, CE, JE };

inline std::string_view short_name(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "JE"};
    return names.at(static_cast<std::size_t>(verdict));
}

inline std::string_view long_name(Verdict verdict) {
    constexpr std::array names{
        "Accepted",      "Wrong Answer",          "Time Limit Exceeded", "Memory Limit Exceeded",
        "Runtime Error", "Output Limit Exceeded", "Compile Error",       "Judge Error"};
    return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace gridjudge
