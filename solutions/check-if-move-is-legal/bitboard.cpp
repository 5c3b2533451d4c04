// Idea: hold each colour as 64 bits, and on each ray's mask find the nearest cell that is not the opponent's.
// Cost: eight loads and about a hundred word operations, with no branch that depends on the board.
// Subtle: a stone of the mover's next to the move ends no line, so it is treated as a free cell.
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>
using namespace std;

// Cell (r, c) is bit 8c + r.
struct Rays {
    uint64_t rising[4];   // towards higher bits
    uint64_t falling[4];  // towards lower bits
    uint64_t neighbours;
};

constexpr array<Rays, 64> raysOfEveryCell() {
    constexpr int steps[4][2] = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    array<Rays, 64> all{};
    for (int from = 0; from < 64; ++from) {
        for (int way = 0; way < 4; ++way) {
            for (int distance = 1; distance < 8; ++distance) {
                const int r = from % 8 + distance * steps[way][0], c = from / 8 + distance * steps[way][1];
                if (r < 0 || r >= 8 || c >= 8) break;
                const int to = 8 * c + r;
                all[from].rising[way] |= uint64_t{1} << to;
                all[to].falling[way] |= uint64_t{1} << from;
                if (distance > 1) continue;
                all[from].neighbours |= uint64_t{1} << to;
                all[to].neighbours |= uint64_t{1} << from;
            }
        }
    }
    return all;
}

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        // Of '.', 'B' and 'W', only 'W' has bit 0 set, and only '.' has bit 5.
        constexpr uint64_t lowBits = 0x0101010101010101;
        uint64_t white = 0, vacant = 0;
#pragma GCC unroll 8
        for (int r = 0; r < 8; ++r) {
            uint64_t row = 0;
            memcpy(&row, board[r].data(), 8);
            if constexpr (endian::native == endian::big) row = __builtin_bswap64(row);
            white |= (row & lowBits) << r;
            vacant |= (row >> 5 & lowBits) << r;
        }
        const Rays& rays = raysOf[8 * cMove + rMove];
        const uint64_t own = color == 'W' ? white : ~(white | vacant);
        const uint64_t ends = own & ~rays.neighbours, stops = own | vacant;
        uint64_t found = 0;
#pragma GCC unroll 4
        for (int way = 0; way < 4; ++way) {
            // The nearest stop is the lowest bit of a rising ray. On a falling ray it is the highest, so it
            // decides which of two numbers is the greater.
            const uint64_t rising = stops & rays.rising[way], falling = stops & rays.falling[way];
            found |= rising & -rising & ends;
            found |= static_cast<uint64_t>((falling & ends) > (falling & ~ends));
        }
        return found != 0;
    }

private:
    static constexpr array<Rays, 64> raysOf = raysOfEveryCell();
};
