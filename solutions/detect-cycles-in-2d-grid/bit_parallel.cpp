// Idea: hold the links between equal neighbours as bits, prune dead ends in bulk, then union-find the rest.
// Cost: O(mn / 64) word operations, plus one union-find step for each junction that survives the pruning.
// Subtle: pruning removes only links that lie on no cycle, so the answer is exact however little it removes.
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>
#if defined(__x86_64__)
#include <immintrin.h>
#endif
using namespace std;

using Word = uint64_t;

// Bit i of equal(a, b) says whether a[i] == b[i], for i below `width`.
struct PortableCompare {
    static constexpr int width = 8;

    static Word equal(const char* a, const char* b) {
        constexpr Word low7 = 0x7f7f7f7f7f7f7f7f;
        constexpr Word gather = endian::native == endian::little ? 0x0102040810204080 : 0x8040201008040201;
        Word x = 0, y = 0;
        memcpy(&x, a, width);
        memcpy(&y, b, width);
        const Word difference = x ^ y;
        const Word zeroBytes = ~(((difference & low7) + low7) | difference | low7) >> 7;
        return zeroBytes * gather >> 56;  // the product lines up the low bit of every byte in the top byte
    }
};

#if defined(__x86_64__)
struct Avx2Compare {
    static constexpr int width = 32;

    [[gnu::target("avx2")]] static Word equal(const char* a, const char* b) {
        const __m256i x = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(a));
        const __m256i y = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(b));
        return static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(x, y)));
    }
};
#endif

// The union-find set of each vertical link that enters a row from above, from left to right, and the same
// list in the making for the links that leave it below. Links are known by their place in the list.
class Frontier {
public:
    explicit Frontier(int cols) : above(cols + 2 * chunk), below(above) {}

    // Settles the first `count` links below; those still open continue their links from above.
    [[gnu::always_inline]] void passDown(int count) {
        int next = settled;
        do {
            memcpy(&below[next], &above[next + offset], chunk * sizeof(int));
            next += chunk;
        } while (next < count);
        settled = count;
    }

    // This link from above joins the one before it. False if they were connected already.
    [[gnu::always_inline]] bool merge(int link) {
        const int first = find(above[link - 1]), second = find(above[link]);
        parent[max(first, second)] = min(first, second);
        ++offset;
        return first != second;
    }

    // The next link below leaves the same run as the one before it.
    [[gnu::always_inline]] void fork() {
        if (lastFork != settled - 1) firstSibling = settled - 1;
        lastFork = settled;
        --offset;
    }

    // A run has no link below.
    [[gnu::always_inline]] void end() { ++offset; }

    // A run has no link above, so its links below, the last among the first `count`, get a new set.
    [[gnu::always_inline]] void start(int count) {
        const int set = parent.size();
        parent.push_back(set);
        for (int link = lastFork == count - 1 ? firstSibling : count - 1; link < count; ++link)
            below[link] = set;
        settled = count;
        --offset;
    }

    [[gnu::always_inline]] void finishRow(int count) {
        if (settled == 0 && offset == 0) return;  // the list above will do as it is
        passDown(count);
        above.swap(below);
        settled = offset = 0;
        lastFork = -1;
    }

private:
    static constexpr int chunk = 16;  // copying a fixed amount, even too much, beats a loop of unknown length
    vector<int> parent, above, below;
    int settled = 0;
    int offset = 0;  // link i below continues link i + offset above
    int lastFork = -1, firstSibling = 0;

    [[gnu::always_inline]] int find(int set) {
        while (parent[set] != set) set = parent[set] = parent[parent[set]];
        return set;
    }
};

// The links of a grid; a *run* is a stretch of one row that is linked from end to end.
// The rows are cut into four bands, one to each lane of a vector, so that one instruction works on 256 cells
// and carries still pass from word to word along a row.
template <class Compare>
class LinkGrid {
public:
    [[gnu::always_inline]] static bool hasCycle(const vector<vector<char>>& grid) {
        LinkGrid links(grid);
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            links.shareSeams();
            bool anyLeft = false;
            for (int i = 0; i < links.height; ++i)
                anyLeft |= links.prune(sweep % 2 == 0 ? i : links.height - 1 - i);
            if (!anyLeft) return false;
        }
        links.shareSeams();
        return links.pathsMeetAgain();
    }

private:
    static constexpr int bands = 4;
    // Measured on random forests: more of either costs as much as it saves.
    static constexpr int sweeps = 4;
    static constexpr int trimSteps = 3;
    using Lanes [[gnu::vector_size(bands * sizeof(Word))]] = Word;

    // Bit c says that the cell in column c is linked to the cell on its right, or to the cell above it.
    struct alignas(sizeof(Lanes)) Block {
        Lanes right, up;
    };

    int height;  // of a band
    int words;   // in a row
    // Row by row. An extra row repeats the links up from the next band, and a spare block ends it.
    vector<Block> blocks;

    [[gnu::always_inline]] explicit LinkGrid(const vector<vector<char>>& grid)
        : height((grid.size() + bands - 1) / bands),
          words((grid[0].size() + 63) / 64),
          blocks((height + 1) * words + 1) {
        const int rows = grid.size(), cols = grid[0].size();
        for (int r = 0; r < rows; ++r) {
            const char* row = grid[r].data();
            const int band = r / height;
            Block* block = &blocks[r % height * words];
            for (int c = 0; c < cols; c += 64, ++block) {
                block->right[band] = equalBits(row, row + 1, c, cols - 1);
                if (r > 0) block->up[band] = equalBits(row, grid[r - 1].data(), c, cols);
            }
        }
        for (int w = 0; w < words; ++w) blocks[height * words + w].up = ~Lanes{0, 0, 0, ~Word{0}};
    }

    // Compares a[from, to) with b[from, to), as far as one word goes. Nothing from `to` on is read.
    [[gnu::always_inline]] static Word equalBits(const char* a, const char* b, int from, int to) {
        constexpr int width = Compare::width;
        Word bits = 0;
        if (to - from >= 64) {
            for (int i = 0; i < 64; i += width) bits |= Compare::equal(a + from + i, b + from + i) << i;
        } else if (to - from >= width) {
            // The last compare overlaps the one before it.
            const int last = to - width;
            for (int i = from; i < last; i += width) bits |= Compare::equal(a + i, b + i) << (i - from);
            bits |= Compare::equal(a + last, b + last) << (last - from);
        } else if (to >= width && to > from) {
            bits = Compare::equal(a + to - width, b + to - width) >> (width - (to - from));
        } else {
            for (int i = from; i < to; ++i) bits |= Word{a[i] == b[i]} << (i - from);
        }
        return bits;
    }

    // A link between two bands is held by both, and is gone once either has pruned it.
    [[gnu::always_inline]] void shareSeams() {
        for (int w = 0; w < words; ++w) {
            Block& first = blocks[w];
            Block& extra = blocks[height * words + w];
            for (int band = 1; band < bands; ++band) {
                const Word both = first.up[band] & extra.up[band - 1];
                first.up[band] = extra.up[band - 1] = both;
            }
        }
    }

    // Cuts each run of ones in `right` back to its first anchor. Adding a bit to a run clears the run from
    // there on, which marks the part to keep.
    template <class Bits>
    [[gnu::always_inline]] static void trimLeftEnds(Bits& right, const Bits& anchors) {
        const Bits inRuns = anchors & right;
        right &= ~(right + inRuns) | inRuns;
    }

    // Removes dead ends from row r of every band, and says whether any horizontal link survives there. A
    // branch cut here is a dead end in the next row, so one sweep can follow it the whole way.
    [[gnu::always_inline]] bool prune(int r) {
        Lanes carry = {}, survivors = {};
        Block* here = &blocks[r * words];
        for (Block *below = here + words, *end = below; here != end; ++here, ++below) {
            const Lanes up = here->up, down = below->up, vertical = up | down;
            const Lanes nextWord = (here[1].right | here[1].up | below[1].up) << 63;
            Lanes right = here->right;
            // Carries cannot run leftwards, so a run's right end is trimmed a few cells at a time.
            for (int step = 0; step < trimSteps; ++step) right &= (right | vertical) >> 1 | nextWord;
            trimLeftEnds(right, vertical | carry);
            const Lanes keep = right | right << 1 | carry | (up & down);
            here->right = right;
            here->up = up & keep;
            below->up = down & keep;
            carry = right >> 63;
            survivors |= right;
        }
        return (survivors[0] | survivors[1] | survivors[2] | survivors[3]) != 0;
    }

    // The cells that have a marked cell earlier in their run.
    [[gnu::always_inline]] static Word following(Word marks, Word right, Word& carry) {
        trimLeftEnds(right, marks | carry);
        const Word cells = right << 1 | carry;
        carry = right >> 63;
        return cells;
    }

    // Visits only the cells where paths merge, fork, start or end. A run with one link up and one down
    // changes nothing in the frontier, however far sideways it goes.
    [[gnu::always_inline]] bool pathsMeetAgain() const {
        Frontier frontier(words * 64);
        for (int r = 0; r < bands * height; ++r) {
            const int band = r / height;
            const Block* here = &blocks[r % height * words];
            Word upCarry = 0, downCarry = 0;
            int ups = 0, downs = 0;
            for (int w = 0; w < words; ++w, ++here) {
                const Word right = here->right[band], up = here->up[band], down = here[words].up[band];
                const Word afterUp = following(up, right, upCarry);
                const Word afterDown = following(down, right, downCarry);
                const Word merges = up & afterUp, forks = down & afterDown;
                // Whether a run has links on one side only is known at its last cell.
                const Word oneSided = ~right & ((up | afterUp) ^ (down | afterDown));
                const Word ends = oneSided & (up | afterUp), starts = oneSided ^ ends;
                for (Word events = merges | forks | oneSided; events != 0; events &= events - 1) {
                    const Word cell = events & -events, before = cell - 1;
                    frontier.passDown(downs + popcount(down & before));
                    if ((merges & cell) != 0 && !frontier.merge(ups + popcount(up & before))) return true;
                    if ((forks & cell) != 0) frontier.fork();
                    if ((ends & cell) != 0) frontier.end();
                    if ((starts & cell) != 0) frontier.start(downs + popcount(down & (before | cell)));
                }
                ups += popcount(up);
                downs += popcount(down);
            }
            frontier.finishRow(downs);
        }
        return false;
    }
};

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return withAvx2(grid);
#endif
        return LinkGrid<PortableCompare>::hasCycle(grid);
    }

private:
#if defined(__x86_64__)
    // All of LinkGrid is inlined here, and so compiled for these instructions.
    [[gnu::target("avx2,bmi,popcnt")]] static bool withAvx2(const vector<vector<char>>& grid) {
        return LinkGrid<Avx2Compare>::hasCycle(grid);
    }
#endif
};
