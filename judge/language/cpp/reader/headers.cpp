#include "language/cpp/reader/headers.h"

#include "signature/token.h"

namespace gridjudge::scanner {

HeaderKind header_kind(std::string_view name) {
    constexpr std::string_view library =
        "algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex concepts "
        "condition_variable coroutine deque exception execution filesystem forward_list fstream functional "
        "future initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map "
        "memory memory_resource mutex new numbers numeric optional ostream queue random ranges ratio regex "
        "scoped_allocator semaphore set shared_mutex source_location span sstream stack stdexcept stop_token "
        "streambuf string string_view syncstream system_error thread tuple type_traits typeindex typeinfo "
        "unordered_map unordered_set utility valarray variant vector version bits/stdc++.h bits/extc++.h "
        "unistd.h fcntl.h pthread.h semaphore.h malloc.h memory.h strings.h";
    constexpr std::string_view from_c =
        "assert ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdarg stdbool "
        "stddef "
        "stdint stdio stdlib string time uchar wchar wctype";
    constexpr std::string_view recent =
        "expected flat_map flat_set format generator mdspan print spanstream stacktrace stdfloat";
    constexpr std::string_view frameworks =
        "gtest gmock catch catch2 catch_amalgamated doctest benchmark cppunit";

    const std::string_view head = name.substr(0, name.find_first_of("/."));
    const bool in_folder = name.substr(head.size()).starts_with('/') && name.find("..") == name.npos;
    if (is_one_of(name, library) || (name.starts_with('c') && is_one_of(name.substr(1), from_c)) ||
        (name.substr(head.size()) == ".h" && is_one_of(head, from_c))) {
        return HeaderKind::Standard;
    }
    if (is_one_of(name, recent) || (in_folder && is_one_of(head, "bits ext sys tr1 tr2 experimental")) ||
        name.ends_with("intrin.h")) {
        return HeaderKind::Optional;
    }
    if (is_one_of(head, frameworks) || name.starts_with("boost/test/")) return HeaderKind::TestFramework;
    return HeaderKind::Other;
}

}  // namespace gridjudge::scanner
