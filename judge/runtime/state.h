// Shared by the runtime's own files.
#pragma once

#include "gridjudge/protocol.h"
#include "gridjudge/wire.h"

namespace gridjudge::driver {

extern wire::Control* control;

// Tells the judge why, and ends the process.
[[noreturn]] void stop(wire::Stop why, const char* detail = "");

// Sends stdout, cout, cerr and clog to the control block. Cheap enough to repeat after every case, which
// undoes a solution's sync_with_stdio(false).
void capture_prints();

void watch_for_crashes();

// run_case(), which leaves `out` empty after a lapse that is forgiven.
void run_guarded_case(wire::Reader& in, wire::Bytes& out);
// Around a batch, for Control::patience_us.
void watch_for_hangs(bool watching);

// Around a case. The second is false if there is no room for another trace in this batch.
void begin_trace();
bool finish_trace();

}  // namespace gridjudge::driver
