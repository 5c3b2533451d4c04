// The code that every reproduction carries, so that it needs nothing of ours. Inputs are text that it parses
// when it starts, because a braced list of 250,000 cells would take minutes to compile.
#pragma once

#include <string_view>

namespace gridjudge::report {

inline constexpr std::string_view repro_list_node = R"cpp(
    struct ListNode {
        int val;
        ListNode* next;
        ListNode(int x = 0, ListNode* rest = nullptr) : val(x), next(rest) {}
    };
)cpp";

inline constexpr std::string_view repro_tree_node = R"cpp(
    struct TreeNode {
        int val;
        TreeNode* left;
        TreeNode* right;
        TreeNode(int x = 0, TreeNode* low = nullptr, TreeNode* high = nullptr) : val(x), left(low), right(high) {}
    };
)cpp";

// Literals, and their conversion to and from the solution's types.
inline constexpr std::string_view repro_values = R"support(
// A literal: a word (a number, true, false or null), a string or a list.
struct Data {
    enum { Word, Real, String, List } kind = Word;
    std::string text = "null";
    std::vector<Data> items = {};
    int free_levels = 0;  // how many levels of the list may come in any order
};

void parse_escape(const char*& at, std::string& text) {
    const char letter = *at++;
    if (letter != 'u')
        return text.push_back(letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter);
    const int code = std::stoi(std::string(at, 4), nullptr, 16);
    at += 4;
    if (code < 0x80 || code >> 7 == 0xf780 >> 7) return text.push_back(char(code));  // or a stray byte
    text += code < 0x800 ? std::string{char(0xc0 | code >> 6)}
                         : std::string{char(0xe0 | code >> 12), char(0x80 | (code >> 6 & 63))};
    text += char(0x80 | (code & 63));
}

Data parse(const char*& at) {
    at += std::strspn(at, ", \n");
    Data data{*at == '[' ? Data::List : *at == '"' ? Data::String : Data::Word, ""};
    if (data.kind == Data::Word) {
        while (!std::strchr(", \n]", *at)) data.text += *at++;
        return data;
    }
    ++at;
    while (data.kind == Data::List && *at != ']') data.items.push_back(parse(at));
    while (data.kind == Data::String && *at != '"') {
        if (*at == '\\')
            parse_escape(++at, data.text);
        else
            data.text += *at++;
    }
    ++at;
    return data;
}

std::string show(const Data& data) {
    if (data.kind != Data::List) return data.kind == Data::String ? '"' + data.text + '"' : data.text;
    std::string text = "[";
    for (const Data& item : data.items) {
        if (text.size() > 2000) return text + ",...]";
        text += (text.size() > 1 ? "," : "") + show(item);
    }
    return text + "]";
}

template <class Node>
Node* make_node(const Data& data) {
    if (data.text == "null") return nullptr;
    Node* node;
    if constexpr (requires { Node(0); })
        node = new Node(0);
    else
        node = new Node();
    node->val = std::stoi(data.text);
    if constexpr (requires { node->next; })
        node->next = nullptr;
    else
        node->left = node->right = nullptr;
    return node;
}

template <class T>
T from_data(const Data& data) {
    if constexpr (std::is_same_v<T, char>) {
        return data.text[0];
    } else if constexpr (std::is_floating_point_v<T>) {
        return T(std::strtod(data.text.c_str(), nullptr));
    } else if constexpr (std::is_arithmetic_v<T>) {
        return data.text == "true" ? T(1) : data.text == "false" ? T(0) : T(std::stoll(data.text));
    } else if constexpr (std::is_convertible_v<const std::string&, T>) {
        return data.text;
    } else if constexpr (std::is_pointer_v<T>) {
        T root = nullptr;
        std::deque<T*> links{&root};
        for (const Data& item : data.items) {
            T node = *links.front() = make_node<std::remove_cv_t<std::remove_pointer_t<T>>>(item);
            links.pop_front();
            if (node == nullptr) continue;
            if constexpr (requires { node->next; })
                links.push_back(&node->next);
            else
                links.insert(links.end(), {&node->left, &node->right});
        }
        return root;
    } else {
        T values;
        values.reserve(data.items.size());
        for (const Data& item : data.items) values.push_back(from_data<typename T::value_type>(item));
        return values;
    }
}

// `Declared` is the type in the problem's signature.
template <class Declared, class T>
Data to_data(const T& value, int free_levels = 0) {
    Data list{Data::List, "", {}, free_levels};
    if constexpr (std::is_same_v<Declared, bool>) {
        return {Data::Word, value ? "true" : "false"};
    } else if constexpr (std::is_same_v<Declared, char>) {
        return {Data::String, std::string(1, char(value))};
    } else if constexpr (std::is_same_v<Declared, double>) {
        char digits[32];
        return {Data::Real, std::string(digits, std::to_chars(digits, digits + 32, double(value)).ptr)};
    } else if constexpr (std::is_arithmetic_v<Declared>) {
        return {Data::Word, std::to_string(Declared(value))};
    } else if constexpr (std::is_same_v<Declared, std::string>) {
        return {Data::String, std::string(value)};
    } else if constexpr (std::is_pointer_v<Declared>) {
        std::set<T> seen;
        for (std::deque<T> nodes{value}; !nodes.empty(); nodes.pop_front()) {
            const T node = nodes.front();
            list.items.push_back(node == nullptr ? Data() : to_data<int>(node->val));
            if (node == nullptr) continue;
            if (!seen.insert(node).second) leave(1, "the answer reaches one of its nodes twice");
            if constexpr (requires { node->next; })
                nodes.push_back(node->next);
            else
                nodes.insert(nodes.end(), {node->left, node->right});
        }
        while (!list.items.empty() && list.items.back().text == "null") list.items.pop_back();
    } else {
        for (const auto& item : value) list.items.push_back(to_data<typename Declared::value_type>(item));
    }
    return list;
}

bool comes_before(const Data& a, const Data& b) {
    if (a.kind == Data::List)
        return std::lexicographical_compare(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(),
                                            comes_before);
    return std::pair(std::atof(a.text.c_str()), a.text) < std::pair(std::atof(b.text.c_str()), b.text);
}

void sort_levels(Data& data, int levels) {
    if (levels == 0) return;
    for (Data& item : data.items) sort_levels(item, levels - 1);
    std::sort(data.items.begin(), data.items.end(), comes_before);
}

bool same(Data& expected, Data& actual, double tolerance) {
    if (actual.kind == Data::Real) {
        const double a = from_data<double>(expected), b = from_data<double>(actual);
        return a == b || (std::isnan(a) && std::isnan(b)) ||
               (std::isfinite(a) && std::abs(a - b) <= tolerance * std::max(1.0, std::abs(a)));
    }
    sort_levels(expected, actual.free_levels);
    sort_levels(actual, actual.free_levels);
    return expected.text == actual.text &&
           std::equal(expected.items.begin(), expected.items.end(), actual.items.begin(), actual.items.end(),
                      [&](Data& a, Data& b) { return same(a, b, tolerance); });
}

// The type with which the solution itself declares a parameter.
template <class R, class... P>
std::tuple<std::remove_cvref_t<P>...> parameters_of(R (*)(P...));
template <class R, class C, class... P>
std::tuple<std::remove_cvref_t<P>...> parameters_of(R (C::*)(P...));
template <class R, class C, class... P>
std::tuple<std::remove_cvref_t<P>...> parameters_of(R (C::*)(P...) const);
template <auto function, std::size_t index>
using Parameter = std::tuple_element_t<index, decltype(parameters_of(function))>;

// An argument for a class that may have declared it with either type.
template <class Narrow, class Wide>
struct Either {
    explicit Either(const Data& data) : narrow(from_data<Narrow>(data)), wide(from_data<Wide>(data)) {}
    operator Narrow&() { return narrow; }
    operator Wide&() { return wide; }
    Narrow narrow;
    Wide wide;
};
)support";

inline constexpr std::string_view repro_leave = R"support(
[[noreturn]] void leave(int status, const std::string& message) {
    std::cout.flush();
    std::printf("%s\n", message.c_str());
    std::fflush(stdout);
    std::_Exit(status);
}

// When the call under way began; zero between calls.
std::atomic<long long> began_ms = 0;

long long now_ms() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}
)support";

// Runs `solve` on the `inputs` and judges the last answer, by the constants that precede it.
inline constexpr std::string_view repro_runner = R"support(
long status_field(const std::string& name) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (word == name && status >> word) return std::stol(word);
    }
    return 0;
}

void check_limits() {
    const long long began = began_ms;
    if (status_field("TracerPid:") != 0) return;  // a debugger may take its time
    if (time_limit_ms > 0 && began != 0 && now_ms() - began > time_limit_ms) leave(1, "over the time limit");
    if (memory_limit_mib > 0 && status_field("VmHWM:") > memory_limit_mib * 1024L)
        leave(1, "over the memory limit");
}

void* run_inputs(void*) {
    Data actual;
    for (const char* input : inputs) {
        actual = solve(parse(input));
        check_limits();
        began_ms = 0;
    }
    const auto matches = [&](const char* literal) {
        Data wanted = parse(literal), got = actual;
        return same(wanted, got, tolerance);
    };
    if (const char* literal = expected) std::printf("expected  %s\n", show(parse(literal)).c_str());
    std::printf("returned  %s\n", show(actual).c_str());
    if (expected != nullptr && matches(expected)) leave(0, "right answer");
    if (several_are_right ? rejected && matches(rejected) : expected != nullptr) leave(1, "wrong answer");
    leave(0, "the failure did not repeat; only the judge can say whether this answer is right");
}

int run() {
    std::atexit([] { leave(1, "the solution called exit"); });
    // A thread can have a stack as deep as the judge allows.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t(stack_mib) << 20);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, run_inputs, nullptr) != 0) leave(2, "cannot make the stack");
    while (time_limit_ms > 0 || memory_limit_mib > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        check_limits();
    }
    return pthread_join(thread, nullptr);
}
)support";

}  // namespace gridjudge::report
