#include <algorithm>

#include "problem/manifest_table.h"
#include "problem/wiring/wire_harness.h"
#include "signature/signature.h"

namespace gridjudge {
namespace {

class HarnessReader {
public:
    explicit HarnessReader(const ManifestTable& manifest) : manifest_(manifest), top_(manifest.top()) {}

    Harness read() {
        read_keys();
        const bool is_class = top_.contains("constructor");
        for (const std::string_view key : {"signature", "points", "method"}) {
            if (!top_.contains(key) || is_class == (key == "method")) continue;
            manifest_.fail(top_.get(key)->source(),
                           fmt::format("`{}` {} `constructor`", key, is_class ? "cannot go with" : "needs"));
        }
        const std::string_view first = is_class ? "constructor" : "signature";
        add_method(top_, first);
        for (const toml::table* method : manifest_.tables("method")) add_method(*method, "signature");
        if (is_class && methods_.size() == 1)
            manifest_.fail(top_.get(first)->source(), "a design class needs a [[method]] table");
        try {
            return wire_harness(std::move(methods_), keys_);
        } catch (const WiringError& error) {
            const auto found = places_.find(error.text);
            if (found == places_.end()) manifest_.fail(top_.get(first)->source(), error.what());
            manifest_.fail(found->second->source(), error.what(), error.offset == 0 ? 0 : error.offset + 1);
        }
    }

private:
    // Empty if there is none.
    std::string text(const toml::node* node) {
        if (node == nullptr) return "";
        std::string value = manifest_.text_of(*node);
        if (value.empty()) manifest_.fail(node->source(), "this cannot be empty");
        places_.emplace(value, node);
        return value;
    }

    std::vector<std::string> texts(std::string_view key) {
        const std::vector<const toml::node*> nodes = manifest_.list(top_, key);
        std::vector<std::string> all(nodes.size());
        std::ranges::transform(nodes, all.begin(), [&](const toml::node* node) { return text(node); });
        return all;
    }

    void read_keys() {
        keys_ = {.node = text(top_.get("node")),
                 .input = text(top_.get("input")),
                 .driver = text(top_.get("driver")),
                 .output = text(top_.get("output")),
                 .links = texts("links"),
                 .unchanged = texts("unchanged"),
                 .phrases = texts("phrases")};
        if (const toml::node* node = top_.get("arguments")) {
            if (!node->is_table())
                manifest_.fail(node->source(), R"x(`arguments` is a table such as { p = "node(root, p)" })x");
            for (const auto& [name, value] : *node->as_table())
                keys_.arguments[std::string(name.str())] = text(&value);
        }
        for (const toml::table* table : manifest_.tables("provided")) {
            manifest_.allow_keys(*table, {"class", "signature", "returns", "most_calls", "goal"});
            if (!table->contains("signature")) manifest_.fail(table->source(), "`signature` is missing");
            const std::optional<std::int64_t> most = (*table)["most_calls"].value_exact<std::int64_t>();
            keys_.provided.push_back(
                {text(table->get("class")), text(table->get("signature")), text(table->get("returns")),
                 most ? std::to_string(*most) : text(table->get("most_calls")), text(table->get("goal"))});
        }
    }

    void add_method(const toml::table& table, std::string_view key) {
        const toml::node* node = table.get(key);
        if (node == nullptr) manifest_.fail(table.source(), fmt::format("`{}` is missing", key));
        Signature signature;
        try {
            signature =
                parse_signature(manifest_.text_of(*node), key == "constructor", provided_classes(keys_));
        } catch (const SyntaxError& error) {
            manifest_.fail(node->source(), error.what(), error.offset + 1);
        }
        if (std::ranges::find(methods_, signature.name, &Signature::name) != methods_.end())
            manifest_.fail(node->source(),
                           fmt::format("there already is a method named '{}'", signature.name));
        if (const toml::node* law = table.get("random")) keys_.random[signature.name] = text(law);
        methods_.push_back(std::move(signature));
    }

    const ManifestTable& manifest_;
    const toml::table& top_;
    WiringKeys keys_;
    std::map<std::string, const toml::node*> places_;  // of the keys' texts
    std::vector<Signature> methods_;
};

}  // namespace

Harness read_harness(const ManifestTable& manifest) {
    return HarnessReader(manifest).read();
}

}  // namespace gridjudge
