// The parts of which driver_text.cpp makes a program. Drivers stand in the namespace gridjudge::driver.
#pragma once

#include "language/cpp/driver/type_names.h"
#include "language/language.h"

namespace gridjudge {

// The classes and functions that a solution may take for granted.
std::string supplied_declarations(const Harness& harness, const Unit& unit);

// What the driver needs to know of the classes of node.
std::string node_fields_text(const Harness& harness, const Unit& unit);

// The definitions of the provided functions, at global scope. They read the case's value number N from the
// variable `gridjudge::driver::hiddenN`, which is there if `is_hidden`, and count calls in `callsK` beside
// it.
std::string provided_definitions(const Wiring& wiring, const Unit& unit);
bool is_hidden(const Wiring& wiring, std::size_t slot);

std::string solution_driver(const Harness& harness, const Unit& unit, std::string_view entry);
std::string support_driver(Role role, const Problem& problem, std::string_view entry, std::string_view scope);

}  // namespace gridjudge
