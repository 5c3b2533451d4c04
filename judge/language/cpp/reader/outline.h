// All that a program declares, and which names each declaration uses.
#pragma once

#include <map>

#include "language/cpp/reader/declaration.h"

namespace gridjudge::scanner {

inline constexpr std::size_t no_item = static_cast<std::size_t>(-1);

// A named namespace, however often it is opened. Number 0 is the global one.
struct Namespace {
    std::string_view name;
    std::size_t parent = 0;
    std::size_t depth = 0;
};

// A declaration at namespace scope.
struct Item : Declaration {
    std::size_t scope = 0;
    std::size_t file = 0;
    std::size_t region = 0;
    std::vector<Declaration> members;
    std::vector<Declaration> self_tests;  // members that are left out, since a header is missing
    std::size_t owner = no_item;          // the class, if this is a member defined outside it
    std::vector<std::size_t> outliers;    // the items that this class owns
    // Each once. Members, parameters and local variables hide the names of other items, and are left out.
    std::vector<std::string_view> mentions;

    bool is_main() const {
        return form == Form::Function && name == "main" && scope == 0 && owner == no_item;
    }
};

struct Outline {
    explicit Outline(const Preprocessed& source);

    // The items that declare `name`, in order; members are not among them.
    const std::vector<std::size_t>& declaring(std::string_view name) const;
    const std::vector<std::size_t>& mentioning(std::string_view name) const;
    std::string qualified(std::size_t scope, std::string_view name) const;
    Tokens tokens_of(const Declaration& declaration) const;

    const Preprocessed& program;
    Brackets brackets;
    std::vector<Namespace> scopes{1};
    std::vector<Item> items;
    Aliases aliases;
    std::vector<std::string_view> loose_mentions;  // in doubtful branches between the items

private:
    using Index = std::unordered_map<std::string_view, std::vector<std::size_t>>;
    using ScopedName = std::pair<std::size_t, std::string_view>;

    void read_items();
    std::size_t open_namespace(std::size_t& at, std::size_t scope);
    void add_item(Item item);
    void read_members(Item& item);
    void set_self_tests_apart(Item& item) const;
    void find_owner(Item& item);
    void settle_prototypes();
    void note_mentions();

    std::map<ScopedName, std::size_t> scope_numbers_;
    std::map<ScopedName, std::size_t> latest_classes_;
    Index declaring_;
    Index mentioning_;
};

}  // namespace gridjudge::scanner
