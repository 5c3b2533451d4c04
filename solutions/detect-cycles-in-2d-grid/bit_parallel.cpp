// Idea: hold the links between equal neighbours as bits, shrink every shape at once, union-find the rest.
// Cost: O(mn / 64) word operations, plus one step for each junction that outlasts the shrinking.
// Subtle: shrinking neither makes nor breaks a cycle, so the answer is exact however little it removes.
//
// A *run* is a stretch of one row that is linked from end to end. It is *plain* if it has one link up and one
// down, and a *junction* if paths merge, fork, start or end in it. A union-find need only visit junctions,
// but a maze has tens of thousands. Shrinking (Levialdi's method, on links instead of pixels) wipes out the
// small bends and branches for a few bit operations a pass. One that outlasts k passes is about k cells long,
// and a grid has room for only about mn / k of those: the worst case is a stack of zigzags.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <numeric>
#include <vector>
#if defined(__x86_64__)
#include <immintrin.h>
#endif
using namespace std;

using Word = uint64_t;

// All that depends on the processor: its vector of words, the number of passes beyond which shrinking costs
// more than it saves, equal(a, b), whose bit i says whether a[i] == b[i], for i below 64, and sweep(links),
// which chooses the instructions for the last step.
struct Portable {
    using Lanes [[gnu::vector_size(16)]] = Word;
    static constexpr int passes = 16;

    static Word equal(const char* a, const char* b) {
        constexpr Word low7 = 0x7f7f7f7f7f7f7f7f;
        constexpr Word gather = endian::native == endian::little ? 0x0102040810204080 : 0x8040201008040201;
        Word bits = 0;
        for (int i = 0; i < 64; i += 8) {
            Word x = 0, y = 0;
            memcpy(&x, a + i, 8);
            memcpy(&y, b + i, 8);
            const Word difference = x ^ y;
            const Word zeroBytes = ~(((difference & low7) + low7) | difference | low7) >> 7;
            bits |= zeroBytes * gather >> 56 << i;  // the product lines up every byte's low bit at the top
        }
        return bits;
    }

    template <class Links>
    static bool sweep(Links& links) {
        return links.pathsMeetAgain();
    }
};

#if defined(__x86_64__)
struct Avx2 {
    using Lanes [[gnu::vector_size(32)]] = Word;
    static constexpr int passes = 32;

    [[gnu::target("avx2")]] static Word equal(const char* a, const char* b) {
        Word bits = 0;
        for (int i = 0; i < 64; i += 32) {
            const __m256i x = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(a + i));
            const __m256i y = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(b + i));
            bits |= Word{static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(x, y)))} << i;
        }
        return bits;
    }

    template <class Links>
    [[gnu::target("avx2,bmi,popcnt"), gnu::noinline]] static bool sweep(Links& links) {
        return links.pathsMeetAgain();
    }
};

// It sweeps as Avx2 does, since wider copies slow that step down.
struct Avx512 : Avx2 {
    using Lanes [[gnu::vector_size(64)]] = Word;
    static constexpr int passes = 40;

    [[gnu::target("avx512bw")]] static Word equal(const char* a, const char* b) {
        return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(a), _mm512_loadu_si512(b));
    }
};
#endif

// The links that enter a row, those that leave it on the other side, and its plain runs.
template <class T>
struct Tally {
    T in, out, plain;
};

// One word of a row. A run is marked at its last cell.
struct RowWord {
    Word junctions;
    Tally<Word> bits;
    Tally<ptrdiff_t> before;  // how many lie in the row's earlier words
};

// The set of each link that enters a row, from left to right. Links never cross, so a link is known by its
// place in the list, and any number of plain runs pass their sets on with one copy.
class Frontier {
public:
    explicit Frontier(int cols) : entering(cols + chunk), leaving(cols + chunk) {}

    // Moves past a row with `total` links and runs. [word, end) are its words with a junction; *end is read.
    // Junctions come in no order that a processor could predict, so the usual ones take no branch: each inner
    // loop runs once and writes too much, which the next junction overwrites.
    [[gnu::always_inline]] void cross(const RowWord* word, const RowWord* end, Tally<ptrdiff_t> total) {
        if (joins.size() <= joinCount + total.in) joins.resize(2 * (joinCount + total.in + 1));
        const int* const in = entering.data();
        int* const out = leaving.data();
        Join* join = &joins[joinCount];
        int sets = setCount;
        Tally<ptrdiff_t> done = {};
        const auto passPlainRuns = [&](ptrdiff_t upTo) {
            const ptrdiff_t count = upTo - done.plain;
            ptrdiff_t i = 0;
            do {
                memcpy(out + done.out + i, in + done.in + i, chunk * sizeof(int));
                i += chunk;
            } while (i < count);
            done = {done.in + count, done.out + count, upTo};
        };
        for (Word junctions = word->junctions; word != end;) {
            const Word cells = junctions ^ (junctions - 1);  // up to the end of the next junction
            const Tally<ptrdiff_t> next = {word->before.in + popcount(word->bits.in & cells),
                                           word->before.out + popcount(word->bits.out & cells),
                                           word->before.plain + popcount(word->bits.plain & cells)};
            passPlainRuns(next.plain);
            // The links from `done` to `next` are the junction's. If none enters, a new set starts here.
            const int starts = done.in == next.in;
            const int set = (sets & -starts) | (in[done.in] & (starts - 1));
            sets += starts;
            do {
                out[done.out] = out[done.out + 1] = set;
                done.out += 2;
            } while (done.out < next.out);
            do {
                memcpy(join, in + done.in, sizeof(Join));
                ++done.in;
                join += done.in < next.in;
            } while (done.in + 1 < next.in);
            done = next;

            junctions &= junctions - 1;
            const Word usedUp = junctions == 0;
            junctions |= word[1].junctions & -usedUp;
            word += usedUp;
        }
        passPlainRuns(total.plain);
        joinCount = join - joins.data();
        setCount = sets;
        entering.swap(leaving);
    }

    // The textbook union-find: did any junction join two links that were connected already?
    bool joinedASetToItself() const {
        vector<int> parent(setCount);
        iota(parent.begin(), parent.end(), 0);
        const auto find = [&](int set) {
            while (parent[set] != set) set = parent[set] = parent[parent[set]];
            return set;
        };
        for (size_t i = 0; i < joinCount; ++i) {
            const int first = find(joins[i].first), second = find(joins[i].second);
            if (first == second) return true;
            parent[max(first, second)] = min(first, second);
        }
        return false;
    }

private:
    struct Join {
        int first, second;
    };

    static constexpr int chunk = 16;  // copying a fixed amount, even too much, beats a loop of unknown length
    vector<int> entering, leaving;
    vector<Join> joins;  // of neighbouring links that enter one junction
    size_t joinCount = 0;
    int setCount = 0;
};

// Bit c of a row's `right` or `down` says that the cell in column c is linked to that neighbour.
template <class Cpu>
class LinkGrid {
public:
    [[gnu::always_inline]] static bool hasCycle(const vector<vector<char>>& grid, int passes = Cpu::passes) {
        LinkGrid links(grid.size(), grid[0].size());
        // Shrinking looks only upwards, so a band of rows can have all its passes while it is in the cache.
        vector<RowAbove> above(passes * links.words / lanes);
        for (int top = 0; top < links.rows; top += bandHeight) {
            const int end = min(top + bandHeight, links.rows);
            for (int r = top; r < end; ++r) links.read(grid, r);
            RowAbove* state = above.data();
            for (int pass = 0; pass < passes; ++pass) {
                for (int w = 0; w < links.words; w += lanes) {
                    if (links.shrink(top, end, w, *state++)) return true;
                }
            }
        }
        return Cpu::sweep(links);
    }

private:
    friend struct Portable;
    friend struct Avx2;

    using Lanes = typename Cpu::Lanes;
    static constexpr int lanes = sizeof(Lanes) / sizeof(Word);
    static constexpr int bandHeight = 128;

    // What a pass brings to a row from those above it. `next` is the cell on the right.
    struct alignas(sizeof(Lanes)) RowAbove {
        Lanes up, nextUp;
        Lanes moved;  // the cells y that are owed a link to the right
    };

    int rows;
    int words;  // in a row, padded to whole vectors
    vector<Word> storage;
    Word* origin;  // row 0, aligned for vectors; an empty row lies before it, and another after the last

    Word* rightOf(ptrdiff_t r) { return origin + 2 * r * words; }
    Word* downOf(ptrdiff_t r) { return rightOf(r) + words; }

    LinkGrid(int rowCount, int cols)
        : rows(rowCount),
          words((cols + 64 * lanes - 1) / (64 * lanes) * lanes),
          storage(2 * (rows + 2) * words + lanes) {
        void* start = &storage[2 * words];
        size_t room = sizeof(Lanes);
        origin = static_cast<Word*>(align(sizeof(Lanes), sizeof(Word), start, room));
    }

    [[gnu::always_inline]] void read(const vector<vector<char>>& grid, int r) {
        const char* row = grid[r].data();
        const int cols = grid[r].size();
        compare(row, row + 1, cols - 1, rightOf(r));
        if (r + 1 < rows) compare(row, grid[r + 1].data(), cols, downOf(r));
    }

    // Sets bit i of `bits` where a[i] == b[i]. Nothing from `count` on is read.
    [[gnu::always_inline]] static void compare(const char* a, const char* b, int count, Word* bits) {
        if (count < 64) {
            for (int i = 0; i < count; ++i) *bits |= Word{a[i] == b[i]} << i;
            return;
        }
        const int last = count - 64;  // the last compare overlaps the one before it
        int i = 0;
        for (; i < last; i += 64) *bits++ = Cpu::equal(a + i, b + i);
        *bits = Cpu::equal(a + last, b + last) >> (i - last);
    }

    // Loads the bits of some cells, and at the same places those of their right neighbours. The last cell of
    // a row gets a stray bit, which is harmless: `next` matters only where there is a link to the right.
    [[gnu::always_inline]] static void load(const Word* bits, Lanes& own, Lanes& next) {
        memcpy(&own, bits, sizeof own);
        memcpy(&next, bits + 1, sizeof next);
        next = own >> 1 | next << 63;
    }

    // One pass over rows [top, end), at the vector that starts with word w. Every cell x with no link up and
    // none to the right drops its links. If it had one, it was a dead end. If it had two, it was the corner
    // of a path, which now goes the other way round the square:
    //
    //     o--x        o
    //        |   ->   |
    //     y  o        y--o
    //
    // Nothing is in the way. If y has one of the new links already, it is connected to the path. If it has
    // neither, it drops its own links in this same pass. If it has both, the square is a cycle, and the
    // pass returns true.
    [[gnu::always_inline]] bool shrink(int top, int end, int w, RowAbove& above) {
        Lanes up = above.up, nextUp = above.nextUp, moved = above.moved, squares = {};
        const ptrdiff_t toDown = words;
        for (Word *at = rightOf(top) + w, *stop = rightOf(end) + w; at != stop; at += 2 * toDown) {
            Lanes right, nextRight, down, nextDown;
            load(at, right, nextRight);
            load(at + toDown, down, nextDown);
            squares |= moved & up & right;
            const Lanes nextStays = nextUp | nextRight;
            const Lanes newRight = (right & nextStays) | moved;
            moved = right & nextDown & ~nextStays;
            const Lanes newDown = (down & (up | right)) | moved;
            memcpy(at, &newRight, sizeof newRight);
            memcpy(at + toDown, &newDown, sizeof newDown);
            up = down;
            nextUp = nextDown;
        }
        above = {up, nextUp, moved};
        Word anySquare = 0;
        for (int lane = 0; lane < lanes; ++lane) anySquare |= squares[lane];
        return anySquare != 0;
    }

    // Says of each marked cell, and of the last cell of each run, whether its run has an earlier mark; other
    // bits mean nothing. In the sum, a mark starts a carry and each link passes it on.
    [[gnu::always_inline]] static Word following(Word marks, Word right, Word& carry) {
        const Word sum = right + ((marks & right) | carry), cells = sum | carry;
        carry = sum < right;
        return cells;
    }

    // Sweeps from the bottom row to the top, and on the way cuts off the dead ends that point down, which
    // shrinking is slow to reach.
    [[gnu::always_inline]] bool pathsMeetAgain() {
        Frontier frontier(words * 64);
        vector<RowWord> withJunctions(words + 1);
        for (int r = rows - 1; r >= 0; --r) {
            RowWord* end = withJunctions.data();
            Word inCarry = 0, outCarry = 0, branchCarry = 0;
            Tally<ptrdiff_t> total = {};
            const ptrdiff_t toDown = words;
            for (Word *at = rightOf(r), *stop = downOf(r); at != stop; ++at) {
                const Word right = *at, in = at[toDown];
                Word& up = at[-toDown];
                const Word afterIn = following(in, right, inCarry), hasIn = in | afterIn;
                const Word afterOut = following(up, right, outCarry);
                up &= hasIn | afterOut | right;  // or else it is the only link of its run
                const Word out = up, hasOut = out | afterOut;
                const Word branches = (in & afterIn) | (out & afterOut);
                const Word hasBranch = branches | following(branches, right, branchCarry);
                const Word junctions = ~right & (hasBranch | (hasIn ^ hasOut));
                const Word plain = ~right & hasIn & ~junctions;
                *end = {junctions, {in, out, plain}, total};
                end += junctions != 0;
                total = {total.in + popcount(in), total.out + popcount(out), total.plain + popcount(plain)};
            }
            if (end != withJunctions.data()) frontier.cross(withJunctions.data(), end, total);
        }
        return frontier.joinedASetToItself();
    }
};

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx512bw")) return withAvx512(grid);
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return withAvx2(grid);
#endif
        return LinkGrid<Portable>::hasCycle(grid);
    }

private:
#if defined(__x86_64__)
    // LinkGrid is inlined into these, and so compiled for their instructions.
    [[gnu::target("avx512bw")]] static bool withAvx512(const vector<vector<char>>& grid) {
        return LinkGrid<Avx512>::hasCycle(grid);
    }

    [[gnu::target("avx2,bmi,popcnt")]] static bool withAvx2(const vector<vector<char>>& grid) {
        return LinkGrid<Avx2>::hasCycle(grid);
    }
#endif
};
