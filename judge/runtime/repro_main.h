// What a reproduction has in place of main_loop.cpp and crashes.cpp: it runs one failing case without the
// judge, and leaves a crash to the debugger. It is a header so that solutions are not linked with it.
#include <pthread.h>

#include <atomic>
#include <charconv>
#include <chrono>
#include <fstream>
#include <iostream>
#include <optional>
#include <thread>

#include "gridjudge/driver.h"
#include "gridjudge/node_answers.h"
#include "state.h"

namespace gridjudge::driver {

struct FailingCase {
    std::string_view input_text;
    wire::Layout layout;
    void (*checker)(wire::Reader& question, wire::Bytes& decision);  // null if `layout` decides
    int time_limit_ms;                                               // 0 is no limit
    int memory_limit_mib;                                            // likewise
    bool limits_prints;
    int stack_mib;
    std::vector<std::string_view> inputs;  // one process runs them in order, and the last is judged
    std::optional<std::string_view> expected;
    std::optional<wire::NodeDemands> nodes;  // if the inputs and answers have tables of nodes
    std::string_view checked_input;          // the last one, as the checker takes it
    // Null unless results are random. Says which law the answer breaks, if any, and gives `expected` the
    // answer's legal draws.
    std::string (*laws)(std::string_view input, std::string_view answer, wire::Bytes& expected);
    int tries;  // of the last input, until it fails
};

// Written by the judge for each reproduction.
extern const FailingCase failing_case;
void run_checker(wire::Reader& in, wire::Bytes& out);

namespace {

wire::Control own_control;
std::atomic<long long> call_began_ms = 0;  // 0 between calls
std::atomic<bool> answered = false;        // the limits are not for the checker

void say(const std::string& line) {
    std::cout.flush();
    std::fflush(stdout);
    const auto captured = std::min<std::size_t>(control->printed, sizeof control->prints);
    control->printed = 0;
    if (captured > 0) dprintf(1, "%.*s\n", static_cast<int>(captured), control->prints);
    dprintf(1, "%s\n", line.c_str());
}

[[noreturn]] void leave(int status, const std::string& line) {
    say(line);
    std::_Exit(status);
}

std::string show_scalar(wire::Form form, std::int64_t bits) {
    char text[32] = {};
    switch (form) {
        case wire::Form::Nothing: return "null";
        case wire::Form::Bool: return bits != 0 ? "true" : "false";
        case wire::Form::Char:
            if (bits == '"' || bits == '\\') return {'\\', static_cast<char>(bits)};
            std::snprintf(text, sizeof text, bits < ' ' ? "\\u%04x" : "%c", static_cast<int>(bits));
            return text;
        case wire::Form::Double:
        case wire::Form::Approximate:
            return {text, std::to_chars(text, text + sizeof text, std::bit_cast<double>(bits)).ptr};
        default: break;
    }
    if (form != wire::Form::Node || bits > wire::last_mark) return std::to_string(bits);
    if (bits >= wire::first_link_mark) return "->" + std::to_string(bits - wire::first_link_mark);
    return bits == wire::null_node ? "null" : bits == wire::open_mark ? "(" : ")";
}

// In LeetCode's notation, but for the gaps of the rarer linked values.
std::string show(wire::Layout layout, wire::Reader& in) {
    const wire::Form form = layout.form();
    std::string text;
    if (form == wire::Form::String || form == wire::Form::Char) {
        for (wire::Count left = form == wire::Form::Char ? 1 : in.count(); left > 0; --left)
            text += show_scalar(wire::Form::Char, wire::read_scalar(wire::Form::Char, in));
        return '"' + text + '"';
    }
    if (!layout.is_sequence() && form != wire::Form::Calls)
        return show_scalar(form, wire::read_scalar(form, in));
    for (wire::Count left = in.count(); left > 0; --left) {
        text +=
            show(layout.is_sequence() ? layout.element() : layout.result_of(in.number<wire::Count>()), in);
        if (text.ends_with(",)")) text.erase(text.size() - 2, 1);
        if (left > 1 && !text.ends_with('(')) text += ',';
    }
    return '[' + text + ']';
}

void say_answer(const std::string& label, std::string_view packed) {
    constexpr std::size_t most_shown = 2000;
    wire::Reader in(packed);
    const std::string text = show(failing_case.layout, in);
    say(label + text.substr(0, most_shown) + (text.size() > most_shown ? "..." : ""));
}

long long now_ms() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

long status_field(const std::string& name) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (word == name && status >> word) return std::stol(word);
    }
    return 0;
}

void check_limits() {
    const long long began = call_began_ms;
    const int time_ms = failing_case.time_limit_ms, memory_mib = failing_case.memory_limit_mib;
    const bool late = time_ms > 0 && began != 0 && now_ms() - began > time_ms;
    const bool greedy = memory_mib > 0 && status_field("VmHWM:") > memory_mib * 1024L;
    if ((late || greedy) && !answered && status_field("TracerPid:") == 0)  // a debugger may take its time
        leave(1, late ? "over the time limit" : "over the memory limit");
}

bool is_right(std::string_view expected, std::string_view answer) {
    if (failing_case.checker == nullptr) return wire::same_answer(failing_case.layout, expected, answer);
    const wire::Bytes question = wire::Bytes(failing_case.checked_input).append(expected).append(answer);
    wire::Reader in(question);
    wire::Bytes decision;
    failing_case.checker(in, decision);
    return decision == "\1";
}

wire::Bytes without_tables(const wire::NodeDemands& demands, std::string_view input,
                           std::string_view answer) {
    wire::Bytes plain;
    try {
        wire::NodeAnswers(demands).translate(input, answer, plain);
    } catch (const wire::BadNodes& fault) {
        stop(wire::Stop::BadAnswer, fault.what());
    } catch (const wire::HugeNodes&) {
        stop(wire::Stop::HugeAnswer);
    }
    return plain;
}

wire::Bytes answer_to(std::string_view input) {
    if (failing_case.limits_prints) capture_prints();
    control->printed = 0;
    wire::Reader in(input);
    wire::Bytes answer;
    run_case(in, answer);
    if (answer.size() > wire::output_capacity) stop(wire::Stop::HugeAnswer);
    return failing_case.nodes ? without_tables(*failing_case.nodes, input, answer) : answer;
}

// Returns only if the answer is right and more tries are left.
void judge_answer(std::string_view answer, bool is_last_try) {
    answered = true;
    const bool compares = failing_case.expected.has_value();
    wire::Bytes expected(failing_case.expected.value_or(""));
    const std::string objection =
        failing_case.laws != nullptr ? failing_case.laws(failing_case.checked_input, answer, expected) : "";
    const bool right = objection.empty() && (!compares || is_right(expected, answer));
    if (right && !is_last_try) return;
    if (compares) say_answer("expected  ", expected);
    say_answer("returned  ", answer);
    if (!right) leave(1, objection.empty() ? "wrong answer" : "wrong answer: " + objection);
    leave(0, compares ? "right answer"
                      : "the failure did not repeat; only the judge can say whether this answer is right");
}

void* run_inputs(void* /*unused*/) {
    say(std::string(failing_case.input_text));
    const std::vector<std::string_view>& inputs = failing_case.inputs;
    for (std::size_t i = 0; i + 1 < inputs.size(); ++i) answer_to(inputs[i]);
    for (int left = failing_case.tries; left > 0; --left) judge_answer(answer_to(inputs.back()), left == 1);
    return nullptr;
}

// Runs before the solution's static initialisers.
[[gnu::constructor(101)]] void watch_for_exit() {
    static const std::ios_base::Init streams;
    std::atexit([] { leave(1, "the solution called exit"); });
}

}  // namespace

// NOLINTBEGIN(misc-definitions-in-headers): a program has this file once
wire::Control* control = &own_control;

void stop(wire::Stop why, const char* detail) {
    leave(1, why == wire::Stop::PrintFlood   ? "printed too much"
             : why == wire::Stop::HugeAnswer ? "the returned value is too large to be an answer"
                                             : detail);
}

void start_clock() {
    call_began_ms = now_ms();
}

void stop_clock(const void* /*result*/) {
    check_limits();
    call_began_ms = 0;
}

int reproduce() {
    // A thread can have a stack as deep as the judge allows.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, static_cast<std::size_t>(failing_case.stack_mib) << 20);
    pthread_t thread{};
    if (pthread_create(&thread, &attributes, run_inputs, nullptr) != 0) leave(2, "cannot make the stack");
    while (failing_case.time_limit_ms > 0 || failing_case.memory_limit_mib > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        check_limits();
    }
    return pthread_join(thread, nullptr);
}

}  // namespace gridjudge::driver

void gridjudge::discard() {
    driver::leave(1, "called gridjudge::discard()");
}

int main() {
    return gridjudge::driver::reproduce();
}
// NOLINTEND(misc-definitions-in-headers)
