#pragma once

namespace gridjudge {

// The whole `judge` command. Returns the exit status.
int run_program(int count, char** arguments);

}  // namespace gridjudge
