// go-board against an independent referee: GNU Go, spoken to in the Go Text Protocol.
#include <fcntl.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <optional>

#include "go/games.h"
#include "variants.h"

namespace gridjudge::go {
namespace {

class GnuGo {
public:
    GnuGo() {
        std::array<int, 2> commands{};
        std::array<int, 2> replies{};
        if (pipe2(commands.data(), O_CLOEXEC) != 0 || pipe2(replies.data(), O_CLOEXEC) != 0) {
            throw std::runtime_error("cannot make pipes for gnugo");
        }
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, commands[0], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, replies[1], STDOUT_FILENO);
        for (const char* program : {"gnugo", "/usr/games/gnugo"}) {
            std::array<const char*, 5> arguments{program, "--mode", "gtp", "--no-ko", nullptr};
            if (posix_spawnp(&child_, program, &actions, nullptr, const_cast<char**>(arguments.data()),
                             environ) == 0)
                break;
            child_ = 0;
        }
        posix_spawn_file_actions_destroy(&actions);
        close(commands[0]);
        close(replies[1]);
        to_child_.reset(fdopen(commands[1], "w"));
        from_child_.reset(fdopen(replies[0], "r"));
    }

    GnuGo(const GnuGo&) = delete;
    GnuGo& operator=(const GnuGo&) = delete;

    // The end of its input ends the program.
    ~GnuGo() {
        to_child_.reset();
        if (running()) waitpid(child_, nullptr, 0);
    }

    bool running() const { return child_ != 0; }

    void new_game(int side) {
        ask(fmt::format("boardsize {}", side)).value();
        ask("clear_board").value();
        prisoners_ = {};
    }

    // As LiveBoard::call.
    int call(Cell at, int color) {
        const std::string vertex = fmt::format("{}{}", "ABCDEFGHJKLMNOPQRST"[at.col], at.row + 1);
        if (color == 0) return std::stoi(ask("countlib " + vertex).value_or("0"));
        const char* player = color == 1 ? "white" : "black";
        if (!ask(fmt::format("play {} {}", player, vertex))) return -1;
        const int total = std::stoi(ask(fmt::format("captures {}", player)).value());
        return total - std::exchange(prisoners_[color], total);
    }

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    // A reply is "= text" or, for a refusal, "? text", and then a blank line.
    std::optional<std::string> ask(const std::string& command) {
        fmt::print(to_child_.get(), "{}\n", command);
        std::fflush(to_child_.get());
        std::string reply;
        while (!reply.ends_with("\n\n")) {
            const int next = std::fgetc(from_child_.get());
            if (next == EOF) throw std::runtime_error("gnugo ended during: " + command);
            reply += static_cast<char>(next);
        }
        if (reply.front() != '=') return std::nullopt;
        return reply.substr(1);
    }

    pid_t child_ = 0;
    std::unique_ptr<std::FILE, Close> to_child_;
    std::unique_ptr<std::FILE, Close> from_child_;
    std::array<int, 3> prisoners_{};
};

TEST(GoBoard, MatchesGnuGoOnRandomGames) {
    GnuGo referee;
    ASSERT_TRUE(referee.running()) << "gnugo is neither on PATH nor in /usr/games";
    int captures = 0;
    int refusals = 0;
    for (int seed = 0; seed < 36; ++seed) {
        const int side = 2 + seed % 18;
        Random random(seed);
        referee.new_game(side);
        std::vector<LiveBoard> boards = board_variants(side, side);
        boards.push_back(recounting_board(side, side));
        int number = 0;
        for (const auto& [at, color] : dense_game(random, {side, side}, 3 * side * side + 50).moves) {
            const int expected = referee.call(at, color);
            captures += color != empty && expected > 0 ? 1 : 0;
            refusals += expected < 0 ? 1 : 0;
            ++number;
            for (LiveBoard& board : boards) {
                ASSERT_EQ(board.call(at.row, at.col, color), expected)
                    << board.name << ", seed " << seed << ", call " << number;
            }
        }
    }
    EXPECT_GT(captures, 500);
    EXPECT_GT(refusals, 500);
}

}  // namespace
}  // namespace gridjudge::go
