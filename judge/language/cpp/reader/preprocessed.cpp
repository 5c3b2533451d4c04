#include "language/cpp/reader/preprocessed.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.h"
#include "base/text.h"
#include "language/cpp/reader/condition.h"
#include "language/cpp/reader/damage.h"
#include "language/cpp/reader/headers.h"
#include "language/other_languages.h"

namespace gridjudge::scanner {
namespace {

constexpr std::size_t max_include_depth = 64;

std::string_view text_of(Tokens tokens) {
    return {tokens.front().text.begin(), tokens.back().text.end()};
}

struct HeaderName {
    std::string name;  // empty if the tokens do not start with one
    bool quoted = false;
    std::size_t length = 0;  // in tokens
};

HeaderName header_name(Tokens tokens) {
    const std::string_view first = text_at(tokens, 0);
    if (first.size() > 2 && first.starts_with('"') && first.ends_with('"')) {
        return {replace_all(first.substr(1, first.size() - 2), "\\", "/"), true, 1};
    }
    for (std::size_t at = 2; first == "<" && at < std::min<std::size_t>(tokens.size(), 64); ++at) {
        if (tokens[at] == ">")
            return {replace_all(text_of(tokens.subspan(1, at - 1)), "\\", "/"), false, at + 1};
    }
    return {};
}

// Finds the lines and columns of places that come in order.
class Ruler {
public:
    explicit Ruler(std::string_view text) : at_(text.data()), line_start_(at_) {}

    void place(Piece& piece) {
        for (; at_ < piece.text.data(); ++at_) {
            if (*at_ != '\n') continue;
            ++line_;
            line_start_ = at_ + 1;
        }
        piece.line = line_;
        piece.column = static_cast<std::size_t>(at_ - line_start_);
    }

private:
    const char* at_;
    const char* line_start_;
    std::size_t line_ = 1;
};

}  // namespace

class Preprocessed::Loader {
public:
    Loader(Preprocessed& program, const std::vector<fs::path>* folders)
        : program_(program), folders_(folders) {}

    void load_main(const fs::path& path, std::string bytes) {
        charge(bytes.size(), path.string());
        const std::string_view text = add_file(path.string(), std::move(bytes));
        has_intrinsics_ = contains(text, "intrin.h");
        const LaidOut laid_out = lay_out(path, text);
        program_.layout = laid_out.layout;
        program_.language = other_language(laid_out.tokens);
        std::error_code unnamed;  // standard input, or text that was never saved
        File& file = files_[fs::canonical(path, unnamed)];
        file.path = path;
        file.tokens = laid_out.tokens;
        load(file, laid_out.regions);
    }

private:
    struct File {
        fs::path path;
        std::size_t index = 0;
        std::size_t bytes = 0;
        std::vector<Token> tokens;
        bool open = false;
        bool once = false;
    };
    enum class Branch : std::uint8_t { Live, Waiting, Over };
    struct Conditional {
        Branch branch;
        bool is_guess;
    };

    bool live() const { return conditionals_.empty() || conditionals_.back().branch == Branch::Live; }

    void charge(std::size_t bytes, const std::string& what) {
        total_bytes_ += bytes;
        if (total_bytes_ <= max_source_bytes) return;
        throw Error("{} is larger than the limit of {} MiB", what, max_source_bytes / mib);
    }

    std::string_view add_file(std::string name, std::string bytes) {
        program_.files.push_back({std::move(name), with_plain_spaces(decode_source(std::move(bytes)))});
        return program_.files.back().text;
    }

    // `regions` is empty for an included file, which stays in the current region.
    void load(File& file, const std::vector<std::size_t>& regions) {
        file.open = true;
        const Tokens tokens = file.tokens;
        Ruler ruler(program_.files[file.index].text);
        for (std::size_t at = 0, end = 0; at < tokens.size(); at = end) {
            if (!regions.empty() && regions[at] != region_) enter_region(regions[at]);
            const bool directive = tokens[at] == "#" && tokens[at].starts_line;
            for (end = at + 1; end < tokens.size() && !tokens[end].starts_line; ++end) {
                const std::string_view before = tokens[end - 1].text;
                const bool spliced = std::string_view(before.end(), tokens[end].text.begin()) == "\\\n";
                if (!directive && !spliced) break;
            }
            const Tokens group = tokens.subspan(at, end - at);
            Piece piece{
                .text = text_of(group), .file = file.index, .region = region_, .directive = directive};
            ruler.place(piece);
            if (directive) {
                expand_waiting_code();
                add_directive(file, group.subspan(1), piece);
                continue;
            }
            if (live()) waiting_.insert(waiting_.end(), group.begin(), group.end());
            if (!live() && conditionals_.back().is_guess) program_.doubtful.push_back(program_.pieces.size());
            waiting_pieces_.resize(waiting_.size(), program_.pieces.size());
            program_.pieces.push_back(piece);
        }
        expand_waiting_code();
        file.open = false;
    }

    void enter_region(std::size_t region) {
        region_ = region;
        if (program_.layout != Layout::Markdown) return;
        expand_waiting_code();
        conditionals_.clear();
    }

    void expand_waiting_code() {
        for (const Expanded& expanded : program_.macros_.expand(waiting_)) {
            program_.code.push_back(expanded.token);
            program_.origins.push_back({waiting_pieces_[expanded.first], waiting_pieces_[expanded.last]});
        }
        waiting_.clear();
        waiting_pieces_.clear();
    }

    std::string_view rewritten(std::string directive) {
        return program_.rewritten_.emplace_back(std::move(directive));
    }

    // `words` follow the `#`. A directive whose text is cleared is left out.
    void add_directive(File& file, Tokens words, Piece piece) {
        const std::string_view name = text_at(words, 0);
        const Tokens rest = words.subspan(words.empty() ? 0 : 1);
        if (name == "include") {
            piece.text = include(file, header_name(rest), piece.text);
        } else if (name == "define") {
            if (word_at(rest, 0)) piece.defines = rest.front().text;
            if (live()) program_.macros_.define(rest);
        } else if (name == "undef") {
            if (live()) program_.macros_.undefine(text_at(rest, 0));
        } else if (is_one_of(name, "if ifdef ifndef elif elifdef elifndef else endif")) {
            branch(file, name, rest, piece);
        } else if (name == "pragma") {
            if (text_at(rest, 0) == "once") file.once = true;
            if (is_unwanted_pragma(rest)) piece.text = {};
        } else if (name == "line" || (program_.layout == Layout::Marked && region_ == 0)) {
            piece.text = {};
        }
        if (!piece.text.empty()) program_.pieces.push_back(piece);
    }

    // LeetCode's compiler ignores GCC's tuning pragmas, and under g++ they would spread to the driver.
    // Intrinsics do not compile without their target.
    bool is_unwanted_pragma(Tokens words) const {
        if (text_at(words, 0) != "GCC") return text_at(words, 0) == "once";
        return text_at(words, 1) == "optimize" || (text_at(words, 1) == "target" && !has_intrinsics_);
    }

    void branch(const File& file, std::string_view name, Tokens condition, Piece& piece) {
        if (name.starts_with("if")) {
            conditionals_.push_back(live() ? Conditional{Branch::Waiting, false}
                                           : Conditional{Branch::Over, conditionals_.back().is_guess});
        }
        if (conditionals_.empty()) return;
        if (name == "endif") return conditionals_.pop_back();
        Conditional& conditional = conditionals_.back();
        if (conditional.branch != Branch::Waiting) {
            conditional.branch = Branch::Over;
            return;
        }
        bool holds = name == "else";
        bool asks_for_local = false;
        if (name.ends_with("def")) {
            holds = program_.macros_.defined(text_at(condition, 0)) != name.ends_with("ndef");
        } else if (!holds) {
            holds = program_.macros_.holds(with_headers_sought(file, condition, asks_for_local));
        }
        // The compiler runs elsewhere, and would not find the same headers.
        if (asks_for_local) piece.text = rewritten(fmt::format("#{} {:d}", name, holds));
        if (!asks_for_local && depends_on_compiler(condition)) conditional.is_guess = true;
        if (holds) conditional.branch = Branch::Live;
    }

    // Answers each __has_include that asks for something outside the standard library.
    std::vector<Token> with_headers_sought(const File& file, Tokens condition, bool& any) const {
        std::vector<Token> tokens;
        for (std::size_t at = 0; at < condition.size(); ++at) {
            tokens.push_back(condition[at]);
            if (condition[at] != "__has_include" || text_at(condition, at + 1) != "(") continue;
            const HeaderName header = header_name(condition.subspan(at + 2));
            if (header_kind(header.name) <= HeaderKind::Optional) continue;
            tokens.back() = {find(file, header.name) ? "1" : "0", TokenKind::Number};
            at += header.length + 2;
            any = true;
        }
        return tokens;
    }

    std::optional<fs::path> find(const File& from, const std::string& name) const {
        std::vector<fs::path> folders = {from.path.parent_path()};
        if (folders_ != nullptr) folders.insert(folders.end(), folders_->begin(), folders_->end());
        for (const fs::path& folder : folders) {
            std::error_code absent;
            if (fs::is_regular_file(folder / name, absent)) return folder / name;
        }
        return std::nullopt;
    }

    // Returns what takes the directive's place.
    std::string_view include(const File& from, const HeaderName& header, std::string_view directive) {
        const std::string& name = header.name;
        if (name.empty() || !live()) return directive;
        const HeaderKind kind = header_kind(name);
        const bool shipped =
            folders_ != nullptr && (name.starts_with("shapes/") || name.starts_with("gridjudge/"));
        // A local bits/stdc++.h is a stand-in for the one that macOS lacks.
        const bool may_be_local =
            kind == HeaderKind::Other || (header.quoted && kind == HeaderKind::Standard &&
                                          name.ends_with(".h") && !name.starts_with("bits/"));
        if (const std::optional<fs::path> path = may_be_local && !shipped ? find(from, name) : std::nullopt) {
            load_included(*path);
            return {};
        }
        if (folders_ != nullptr) return directive;
        if (kind == HeaderKind::Standard) return rewritten(fmt::format("#include <{}>", name));

        const bool is_path = header.quoted || name.starts_with('/') || contains(name, "..");
        program_.lacks_header = program_.lacks_header || kind != HeaderKind::Optional;
        if (kind == HeaderKind::TestFramework) return {};
        if (kind == HeaderKind::Optional || !is_path) {
            return rewritten(fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif", name));
        }
        if (missing_.insert(name).second) {
            program_.remarks.push_back(
                fmt::format("there is no file \"{}\" beside {}; it is treated as empty", name,
                            from.path.filename().string()));
        }
        return {};
    }

    void load_included(const fs::path& path) {
        const std::string whole = program_.files.front().name + ", with its local includes,";
        std::error_code vanished;  // then reading it says so
        const auto [entry, is_new] = files_.try_emplace(fs::canonical(path, vanished));
        File& file = entry->second;
        if (file.open || file.once || is_guarded(file.tokens)) return;
        if (depth_ == max_include_depth) {
            throw Error("{}: includes are nested more than {} deep", path.string(), max_include_depth);
        }
        if (is_new) {
            std::string bytes = read_file(fs::absolute(path), max_source_bytes);
            file = {.path = path, .index = program_.files.size(), .bytes = bytes.size()};
            file.tokens = tokenize(add_file(path.lexically_normal().string(), std::move(bytes)));
        }
        charge(file.bytes, whole);
        ++depth_;
        load(file, {});
        --depth_;
    }

    bool is_guarded(Tokens tokens) const {
        return text_at(tokens, 1) == "ifndef" && program_.macros_.defined(text_at(tokens, 2)) &&
               text_at(tokens, 4) == "define" && tokens.back() == "endif";
    }

    Preprocessed& program_;
    const std::vector<fs::path>* folders_;
    std::map<fs::path, File> files_;
    std::set<std::string> missing_;
    std::vector<Conditional> conditionals_;
    std::vector<Token> waiting_;  // live code since the last directive
    std::vector<std::size_t> waiting_pieces_;
    std::size_t region_ = 0;
    std::size_t depth_ = 0;
    std::size_t total_bytes_ = 0;
    bool has_intrinsics_ = false;
};

Preprocessed::Preprocessed(const fs::path& path, std::string bytes, const std::vector<fs::path>* folders) {
    Loader(*this, folders).load_main(path, std::move(bytes));
}

Unit Preprocessed::write(const std::vector<bool>& wanted) const {
    Unit unit;
    unit.files.assign(files.begin(), files.end());
    std::set<std::string_view> defined;
    Piece cursor{.file = files.size()};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (!wanted[i]) continue;
        const Piece& piece = pieces[i];
        const bool line_is_used = cursor.directive || piece.directive || piece.column < cursor.column;
        if (piece.file != cursor.file || piece.line < cursor.line + (line_is_used ? 1 : 0)) {
            if (!unit.text.empty()) unit.text += '\n';
            unit.text += fmt::format("#line {} \"{}{}\"\n", piece.line, source_marker, piece.file);
            cursor.column = 0;
        } else if (piece.line > cursor.line) {
            unit.text.append(piece.line - cursor.line, '\n');
            cursor.column = 0;
        }
        unit.text.append(piece.column - cursor.column, ' ').append(with_damage_as_errors(piece.text));
        cursor = piece;
        cursor.line += std::ranges::count(piece.text, '\n');
        cursor.column = cursor.line == piece.line ? piece.column + piece.text.size()
                                                  : piece.text.size() - piece.text.rfind('\n') - 1;
        if (!piece.defines.empty() && defined.insert(piece.defines).second) {
            unit.macros.emplace_back(piece.defines);
        }
    }
    // After a stray backslash, the first line end is a splice.
    unit.text += unit.text.ends_with('\\') ? "\n\n" : "\n";
    return unit;
}

}  // namespace gridjudge::scanner
