// The types in which generators, validators and checkers see inputs, beyond numbers, strings and vectors.
#pragma once

#include <optional>
#include <tuple>

#include "gridjudge/linked_inputs.h"

namespace gridjudge::v1 {

template <class Cell>
using Grid = std::vector<std::vector<Cell>>;

// A ListNode* argument.
struct List {
    std::vector<int> values;
};

// A TreeNode* argument in LeetCode's level order: [1,null,2] is {{1, std::nullopt, 2}}.
struct Tree {
    std::vector<std::optional<int>> values;
};

class Calls;

namespace detail {

// How a type is spelled when a program's types are compared with the manifest's.
template <class T>
std::string spelling() {
    if constexpr (std::is_same_v<T, bool>) {
        return "bool";
    } else if constexpr (std::is_same_v<T, char>) {
        return "char";
    } else if constexpr (std::is_same_v<T, int>) {
        return "int";
    } else if constexpr (std::is_same_v<T, long long>) {
        return "long long";
    } else if constexpr (std::is_same_v<T, double>) {
        return "double";
    } else if constexpr (std::is_same_v<T, std::string>) {
        return "string";
    } else if constexpr (std::is_same_v<T, List>) {
        return "ListNode*";
    } else if constexpr (std::is_same_v<T, Tree>) {
        return "TreeNode*";
    } else if constexpr (std::is_same_v<T, Calls>) {
        return "calls";
    } else if constexpr (std::is_same_v<T, std::uint32_t>) {
        return "uint32_t";
    } else if constexpr (requires { T::spelling; }) {
        return T::spelling;
    } else {
        static_assert(wire::is_vector<T>, "not a type that a LeetCode method takes");
        return "vector<" + spelling<typename T::value_type>() + ">";
    }
}

template <class... T>
const std::string& spellings() {
    static const std::string joined = [] {
        std::string text;
        ((text += (text.empty() ? "" : ", ") + spelling<T>()), ...);
        return text;
    }();
    return joined;
}

struct Method {
    std::string name;
    std::vector<std::string> parameters;
    std::string joined_parameters;
    void (*skip_arguments)(wire::Reader&, std::size_t count);
};

// The design class's constructor and methods, in the manifest's order. The judge fills it in.
inline std::vector<Method> methods;
// The same for a checker's answers, in which a method's result, if any, stands for its parameters.
inline std::vector<Method> results;

struct Answers;

template <class... T>
void declare_method(const char* name, std::vector<Method>& table = methods) {
    table.push_back({name, {spelling<T>()...}, spellings<T...>(), [](wire::Reader& in, std::size_t count) {
                         [[maybe_unused]] const auto skip = [&](auto value) {
                             if (count == 0) return;
                             --count;
                             wire::read<decltype(value)>(in, value);
                         };
                         (skip(T{}), ...);
                     }});
}

}  // namespace detail

// One call of a design-class case, or of an answer to it.
class Call {
public:
    Call(wire::Count method, wire::Bytes arguments,
         const std::vector<detail::Method>& table = detail::methods)
        : method_(method), arguments_(std::move(arguments)), table_(&table) {}

    const std::string& name() const { return detail::methods.at(method_).name; }

    // The argument at `position`, from 0: call.argument<int>(1).
    template <class T>
    T argument(std::size_t position) const {
        const detail::Method& method = table_->at(method_);
        if (position >= method.parameters.size() || method.parameters[position] != detail::spellings<T>()) {
            throw std::invalid_argument(method.name +
                                        (table_ == &detail::methods ? " takes (" : " returns (") +
                                        method.joined_parameters + ")");
        }
        wire::Reader in(arguments_);
        method.skip_arguments(in, position);
        T value{};
        wire::read<T>(in, value);
        return value;
    }

    // What the call returned, in a checker's `expected` and `actual`: actual[i].result<int>().
    template <class T>
    T result() const {
        if (table_ == &detail::methods)
            throw std::invalid_argument("only the calls of an answer have results");
        return argument<T>(0);
    }

private:
    friend struct wire::Codec<Calls>;
    wire::Count method_;
    wire::Bytes arguments_;
    const std::vector<detail::Method>* table_;
};

// A design-class case. The first call is the constructor: calls.add("MinStack"); calls.add("push", 3);
class Calls {
public:
    template <class... Argument>
    void add(std::string_view name, const Argument&... arguments) {
        wire::Count index = 0;
        while (index < detail::methods.size() && detail::methods[index].name != name) ++index;
        if (index == detail::methods.size() ||
            detail::methods[index].joined_parameters != detail::spellings<Argument...>()) {
            throw std::invalid_argument("the manifest has no " + std::string(name) + "(" +
                                        detail::spellings<Argument...>() + ")");
        }
        wire::Bytes packed;
        (wire::write<Argument>(packed, arguments), ...);
        calls_.emplace_back(index, std::move(packed));
    }

    std::size_t size() const { return calls_.size(); }
    const Call& operator[](std::size_t index) const { return calls_[index]; }
    auto begin() const { return calls_.begin(); }
    auto end() const { return calls_.end(); }

private:
    friend struct wire::Codec<Calls>;
    std::vector<Call> calls_;
};

struct detail::Answers : Calls {};

}  // namespace gridjudge::v1

namespace gridjudge::wire {

template <>
struct Codec<v1::List> {
    static void read(Reader& in, v1::List& list) { wire::read<std::vector<int>>(in, list.values); }
    static void write(Bytes& out, const v1::List& list) { wire::write<std::vector<int>>(out, list.values); }
};

template <>
struct Codec<v1::Tree> : GappedCodec<v1::Tree> {};

template <>
struct Codec<v1::Calls> {
    static void read(Reader& in, v1::Calls& calls,
                     const std::vector<v1::detail::Method>& table = v1::detail::methods) {
        for (Count left = in.count(); left > 0; --left) {
            const auto method = in.number<Count>();
            const char* start = in.take(0);
            table.at(method).skip_arguments(in, SIZE_MAX);
            calls.calls_.emplace_back(method, Bytes(start, in.take(0)), table);
        }
    }
    static void write(Bytes& out, const v1::Calls& calls) {
        put_count(out, calls.size());
        for (const v1::Call& call : calls) {
            put_number(out, call.method_);
            out += call.arguments_;
        }
    }
};

template <>
struct Codec<v1::detail::Answers> {
    static void read(Reader& in, v1::detail::Answers& answers) {
        Codec<v1::Calls>::read(in, answers, v1::detail::results);
    }
};

}  // namespace gridjudge::wire
