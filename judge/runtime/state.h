// Shared by the runtime's own files.
#pragma once

#include "gridjudge/protocol.h"

namespace gridjudge::driver {

extern wire::Control* control;

// Tells the judge why, and ends the process.
[[noreturn]] void stop(wire::Stop why, const char* detail = "");

// Sends stdout, cout, cerr and clog to the control block. Cheap enough to repeat after every case, which
// undoes a solution's sync_with_stdio(false).
void capture_prints();

void watch_for_crashes();

}  // namespace gridjudge::driver
