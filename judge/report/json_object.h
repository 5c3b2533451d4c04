// JSON written as text, so that a literal of 250,000 cells is spliced in without being parsed.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::report {

// `items` are JSON already.
std::string json_array(const std::vector<std::string>& items);

// Each add() leaves out a field that does not apply: empty text, no value, or a number that is not finite.
class JsonObject {
public:
    // The start of a line of output, with its `format` and `type`.
    static JsonObject line_of_type(std::string_view type);

    JsonObject& splice(std::string_view key, std::string_view json);
    JsonObject& add(std::string_view key, std::string_view text);
    JsonObject& add(std::string_view key, double number);
    JsonObject& add(std::string_view key, const std::vector<std::string>& texts);

    template <std::integral Number>
    JsonObject& add(std::string_view key, Number number) {
        if constexpr (std::same_as<Number, bool>) {
            return splice(key, number ? "true" : "false");
        } else {
            return splice(key, std::to_string(number));
        }
    }
    template <class T>
    JsonObject& add(std::string_view key, const std::optional<T>& value) {
        return value ? add(key, *value) : *this;
    }
    // An array of what `to_json` makes of each item.
    template <class Item, class ToJson>
    JsonObject& add_each(std::string_view key, const std::vector<Item>& items, const ToJson& to_json) {
        std::vector<std::string> parts;
        parts.reserve(items.size());
        for (const Item& item : items) parts.push_back(to_json(item));
        return parts.empty() ? *this : splice(key, json_array(parts));
    }

    std::string text() const { return "{" + fields_ + "}"; }
    std::string line() const { return text() + "\n"; }

private:
    std::string fields_;
};

}  // namespace gridjudge::report
