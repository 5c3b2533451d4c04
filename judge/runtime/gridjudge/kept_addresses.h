// A new node at the address of a deleted one would pass for that one. So where it matters which nodes an
// answer is made of, deleting one of the case's frees nothing, whoever defines its class. ASan reuses no
// address soon.
#pragma once

#ifndef GRIDJUDGE_CHECKED

#include <cstdlib>

namespace gridjudge::driver {

bool is_tracked(const void* address);

}  // namespace gridjudge::driver

// NOLINTBEGIN(misc-definitions-in-headers,misc-new-delete-overloads): a program includes this once
[[gnu::noinline]] void operator delete(void* address) noexcept {
    if (!gridjudge::driver::is_tracked(address)) std::free(address);
}

[[gnu::noinline]] void operator delete(void* address, std::size_t /*size*/) noexcept {
    ::operator delete(address);
}
// NOLINTEND(misc-definitions-in-headers,misc-new-delete-overloads)

#endif
