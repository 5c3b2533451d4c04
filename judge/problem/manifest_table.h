// A manifest's TOML, read with errors that name the file, line and column.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <vector>

#include "value/harness.h"

namespace gridjudge {

class ManifestTable {
public:
    ManifestTable(std::string_view text, std::string file);

    const toml::table& top() const { return table_; }

    [[noreturn]] void fail(const toml::source_region& where, std::string_view message,
                           std::size_t shift = 0) const;
    void allow_keys(const toml::table& table, const std::vector<std::string>& keys) const;
    std::string text_of(const toml::node& node) const;
    std::optional<int> integer(std::string_view key, int least, int most) const;
    // Empty if there is no such key.
    std::vector<const toml::node*> list(const toml::table& table, std::string_view key) const;
    std::vector<const toml::table*> tables(std::string_view key) const;

private:
    std::string file_;
    toml::table table_;
};

// From the keys that hold signatures and say how they are called.
Harness read_harness(const ManifestTable& manifest);

}  // namespace gridjudge
