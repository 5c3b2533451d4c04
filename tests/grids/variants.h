// Every right solution of the two grid problems, each in a namespace of its own.
#pragma once

// What the solutions include must come first, or it would land in their namespaces.
#include <bits/stdc++.h>
#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace cycle_reference {
#include "solutions/detect-cycles-in-2d-grid/solution.cpp"
}
namespace cycle_dfs {
#include "solutions/detect-cycles-in-2d-grid/dfs.cpp"
}
namespace cycle_dfs_iterative {
#include "solutions/detect-cycles-in-2d-grid/dfs_iterative.cpp"
}
namespace cycle_bfs {
#include "solutions/detect-cycles-in-2d-grid/bfs.cpp"
}
namespace cycle_union_find {
#include "solutions/detect-cycles-in-2d-grid/union_find.cpp"
}
namespace cycle_bit_parallel {
#include "solutions/detect-cycles-in-2d-grid/bit_parallel.cpp"
}

namespace move_reference {
#include "solutions/check-if-move-is-legal/solution.cpp"
}
namespace move_dfs {
#include "solutions/check-if-move-is-legal/dfs.cpp"
}
namespace move_bitboard {
#include "solutions/check-if-move-is-legal/bitboard.cpp"
}
