#include "language/cpp/reader/declaration.h"

#include <algorithm>

#include "base/text.h"

namespace gridjudge::scanner {
namespace {

constexpr std::string_view annotation_words = "__attribute__ __declspec alignas";
// A parenthesis after one of these opens no parameter list.
constexpr std::string_view operand_words =
    "decltype noexcept requires explicit throw sizeof __typeof__ typeof";

class DeclarationReader {
public:
    DeclarationReader(const Preprocessed& program, const Brackets& brackets, std::size_t begin,
                      std::size_t limit)
        : program_(program), after_(brackets.after), code_(Tokens(program.code).first(limit)), at_(begin) {
        result_.begin = begin;
    }

    Declaration read() {
        skip_template_heads();
        skip_annotations();
        start_ = at_;
        if (text() == "using" || text() == "namespace") {
            read_using();
        } else {
            bool more = true;
            while (more && !ends_here()) more = step();
            classify();
        }
        result_.end = std::max(at_, result_.begin + 1);
        if (result_.head.empty()) result_.head = between(result_.begin, result_.end);
        return std::move(result_);
    }

private:
    std::string_view text(std::size_t ahead = 0) const { return text_at(code_, at_ + ahead); }
    std::string_view previous() const { return at_ > result_.begin ? code_[at_ - 1].text : ""; }
    Tokens between(std::size_t begin, std::size_t end) const { return code_.subspan(begin, end - begin); }
    void advance() { at_ = at_ < code_.size() ? std::min(after_[at_], code_.size()) : at_; }

    // Moves past the bracket group that opens here, and returns what is inside.
    Tokens take_group() {
        const std::size_t begin = at_ + 1;
        advance();
        return between(begin, at_ > begin && is_one_of(code_[at_ - 1].text, ") ] }") ? at_ - 1 : at_);
    }

    void end_head() {
        if (result_.head.empty()) result_.head = between(result_.begin, at_);
    }

    void skip_angles() {
        int depth = 0;
        while (at_ < code_.size() && !is_one_of(text(), "; { }")) {
            depth += text() == "<" ? 1 : text() == ">" ? -1 : 0;
            advance();
            if (depth == 0) return;
        }
    }

    void skip_template_heads() {
        while (text() == "template" && text(1) == "<") {
            specialises_ = text(2) == ">";
            result_.is_template = true;
            advance();
            skip_angles();
            result_.template_parameter = text_at(code_, at_ - 2);
        }
    }

    void skip_annotations() {
        while ((text() == "[" && text(1) == "[") || (is_one_of(text(), annotation_words) && text(1) == "(")) {
            if (text() != "[") advance();
            const Tokens inside = take_group();
            if (std::find(inside.begin(), inside.end(), "constructor") != inside.end()) {
                result_.runs_at_start = true;
            }
        }
    }

    // Where a `;` is missing, or after text that is not C++, the next declaration starts a line.
    bool ends_here() const {
        if (at_ >= code_.size()) return true;
        if (at_ == result_.begin) return false;
        if (program_.piece_of(at_).region != program_.piece_of(at_ - 1).region) return text() != ";";
        if (!code_[at_].starts_line || !code_[at_].is_word()) return false;
        if (has_type_body_ && previous() == "}") return !is_one_of(text(1), "; , = [ ( {");
        if (is_macro_call() && previous() == ")") return !is_one_of(text(), "const noexcept try override");
        return !result_.is_template && is_one_of(text(), "class struct namespace template using typedef") &&
               !is_one_of(previous(), "typedef enum friend const static extern inline constexpr < ,");
    }

    bool is_macro_call() const {
        return has_parameters_ && result_.type.empty() && result_.qualifiers.empty();
    }

    void read_using() {
        const bool is_directive = text(1) == "namespace";
        result_.form = is_directive ? Form::UsingNamespace : Form::OtherType;
        std::size_t meaning = 0;
        for (advance(); !ends_here() && text() != ";"; advance()) {
            if (meaning == 0 && code_[at_].is_word()) result_.name = text();
            if (meaning == 0 && text() == "=") meaning = at_ + 1;
        }
        result_.defines = meaning != 0;
        if (result_.defines) result_.type = between(meaning, at_);
        if (!result_.defines && !is_directive && result_.name == "operator") result_.form = Form::Implicit;
        if (text() == ";") advance();
    }

    // Reads one token or group. False once the declaration is over.
    bool step() {
        const std::string_view token = text();
        if (token == ";" || token == "}") {
            if (token == ";") note_declarator();
            advance();
            return false;
        }
        if (token == "," && !in_member_initialisers_ && (open_angles_ == 0 || text(2) == "=")) {
            open_angles_ = 0;
            note_declarator();
            in_initialiser_ = false;
            advance();
        } else if (in_initialiser_) {
            if (token == "<" && word_at(code_, at_ - 1) && !is_one_of(text(1), "< =")) ++open_angles_;
            if (token == ">" && open_angles_ > 0) --open_angles_;
            advance();
        } else if (token == "{") {
            return read_braces();
        } else if (token == "(") {
            read_parentheses();
        } else if (code_[at_].is_word()) {
            read_word();
        } else {
            read_symbol();
        }
        return true;
    }

    void read_word() {
        const std::size_t before = at_;
        skip_annotations();
        if (at_ > before) return;
        const std::string_view word = text();
        if (word == "requires" && text(1) == "requires") {
            while (at_ < code_.size() && !is_one_of(text(), "{ ;")) advance();
            if (text() == "{") advance();
            return;
        }
        if (has_parameters_ && previous() != "," && previous() != "*") return advance();
        if (is_one_of(word, "class struct union enum") && !has_type_body_ && type_key_.empty())
            type_key_ = word;
        is_typedef_ = is_typedef_ || word == "typedef";
        is_extern_ = is_extern_ || word == "extern";
        result_.is_static = result_.is_static || word == "static";
        result_.is_constant = result_.is_constant || is_one_of(word, "const constexpr concept");

        if (!is_one_of(word, "class struct union enum final const") && !in_member_initialisers_) {
            note_word(word);
        }
        advance();
        if (word != "operator") return;
        is_operator_ = true;
        if (text() == "(") advance();
        while (at_ < code_.size() && !is_one_of(text(), "( ; {")) advance();
    }

    void note_word(std::string_view word) {
        if (in_bases_) {
            if (!is_one_of(word, "public protected private virtual")) result_.bases.push_back(word);
            return;
        }
        const bool continues = previous() == "::" || (previous() == "~" && text_at(code_, at_ - 2) == "::");
        if (!continues || path_.empty()) {
            path_.clear();
            path_begin_ = at_;
            ++paths_;
        }
        path_.push_back(word);
        path_has_arguments_ = false;
    }

    void read_symbol() {
        const std::string_view symbol = text();
        if (symbol == "<" && word_at(code_, at_ - 1)) {
            path_has_arguments_ = path_has_arguments_ || !(in_bases_ || has_parameters_);
            return skip_angles();
        }
        if (symbol == "[" && text(1) != "[" && is_one_of(previous(), "auto &")) {
            path_.clear();
            has_bracketed_name_ = true;
            for (const Token& token : take_group()) {
                if (token.is_word()) add_name(token.text);
            }
            return;
        }
        if (symbol == "=") {
            end_head();
            note_declarator();
            in_initialiser_ = true;
            result_.is_abstract = has_parameters_ && is_one_of(text(1), "0 delete");
            result_.defines = has_parameters_ && text(1) == "default";
            is_extern_ = false;
        }
        if (symbol == "*") result_.is_constant = false;
        if (symbol == ":" && has_parameters_) in_member_initialisers_ = true;
        if (symbol == ":" && !has_parameters_ && !type_key_.empty()) in_bases_ = true;
        if (symbol == "-" || symbol == ".") is_expression_ = is_expression_ || !has_parameters_;
        advance();
    }

    void read_parentheses() {
        const bool is_operand = is_one_of(previous(), operand_words);
        const Tokens inside = take_group();
        if (is_operand || has_parameters_ || in_bases_ || path_.empty()) return;
        if (is_one_of(text_at(inside, 0), "* &") && word_at(inside, 1) && is_one_of(text(), "( [")) {
            path_.clear();  // int (*name)(int)
            has_bracketed_name_ = true;
            return add_name(inside[1].text);
        }
        if (!result_.name.empty()) return note_declarator();
        has_parameters_ = true;
        result_.type = between(start_, path_begin_);
        result_.parameters = split_parameters(inside);
        note_declarator();
        if (text() == "const") advance();
        if (text() == "noexcept") advance();
        if (text() == "->") read_trailing_result();
    }

    void read_trailing_result() {
        const std::size_t begin = ++at_;
        while (at_ < code_.size() && !is_one_of(text(), "{ ; = override final requires")) advance();
        result_.type = between(begin, at_);
    }

    bool read_braces() {
        const bool follows_name = word_at(code_, at_ - 1) || previous() == ">";
        if (has_parameters_ && !(in_member_initialisers_ && follows_name) && result_.other_names.empty()) {
            end_head();
            result_.body = take_group();
            result_.defines = true;
            while (text() == "catch") {
                for (int part = 0; part < 3; ++part) advance();
            }
            return false;
        }
        if (type_key_.empty() || has_type_body_ || has_parameters_ || paths_ > 1) {
            const bool is_block = at_ == start_;
            note_declarator();
            advance();
            return !is_block;
        }
        end_head();
        note_declarator();
        has_type_body_ = true;
        in_bases_ = false;
        result_.body = take_group();
        for (std::size_t i = 0; type_key_ == "enum" && i < result_.body.size(); ++i) {
            if (i == 0 || result_.body[i - 1] == ",") add_name(result_.body[i].text);
        }
        return true;
    }

    void add_name(std::string_view name) {
        if (result_.name.empty()) {
            result_.name = name;
        } else {
            result_.other_names.push_back(name);
        }
    }

    void note_declarator() {
        if (path_.empty() || (in_bases_ && text() == ",")) return;
        if (result_.name.empty()) {
            result_.qualifiers.assign(path_.begin(), path_.end() - 1);
            specialises_ = specialises_ || path_has_arguments_;
            if (is_typedef_ && !has_parameters_ && path_begin_ > start_) {
                result_.type = between(start_ + 1, path_begin_);
            }
        }
        has_object_ = has_type_body_ && !is_typedef_;
        add_name(path_.back());
        path_.clear();
    }

    void classify() {
        const bool is_forward = !type_key_.empty() && paths_ == 1 && !has_type_body_ && !has_parameters_;
        if (is_operator_ || (specialises_ && !result_.name.empty())) {
            result_.form = Form::Implicit;
            result_.defines = result_.defines || has_type_body_;
        } else if (has_type_body_ || is_forward) {
            result_.form = type_key_ == "enum" ? Form::OtherType : Form::Class;
            result_.defines = has_type_body_;
            result_.is_public = type_key_ != "class";
            result_.runs_at_start = has_object_;
        } else if (is_typedef_) {
            result_.form = Form::OtherType;
            result_.defines = true;
        } else if (has_parameters_ && !is_expression_) {
            result_.form = Form::Function;
        } else if ((paths_ > 1 || has_bracketed_name_) && !result_.name.empty() && !is_expression_) {
            result_.form = Form::Variable;
            result_.defines = !is_extern_;
            result_.runs_at_start = result_.defines;
        } else {
            result_.name = {};
            result_.other_names.clear();
        }
    }

    const Preprocessed& program_;
    const std::vector<std::size_t>& after_;
    Tokens code_;
    std::size_t at_;
    std::size_t start_ = 0;  // after any template head
    Declaration result_;

    std::vector<std::string_view> path_;  // the latest name, with its qualifiers
    std::size_t path_begin_ = 0;
    int paths_ = 0;
    bool path_has_arguments_ = false;
    std::string_view type_key_;  // class, struct, union or enum
    bool has_type_body_ = false;
    bool has_object_ = false;
    bool has_bracketed_name_ = false;  // a structured binding, or a pointer to a function
    bool has_parameters_ = false;
    bool in_bases_ = false;
    bool in_initialiser_ = false;
    int open_angles_ = 0;  // in the initialiser, where a comma may part template arguments
    bool in_member_initialisers_ = false;
    bool is_typedef_ = false;
    bool is_extern_ = false;
    bool is_operator_ = false;
    bool is_expression_ = false;
    bool specialises_ = false;
};

}  // namespace

bool is_self_test(const Declaration& function) {
    const std::string_view name = function.name;
    return function.form == Form::Function && text_at(function.type, function.type.size() - 1) == "void" &&
           (name.starts_with("test") || contains(name, "Test") || contains(name, "_test") || name == "main");
}

Declaration read_declaration(const Preprocessed& program, const Brackets& brackets, std::size_t begin,
                             std::size_t limit) {
    return DeclarationReader(program, brackets, begin, limit).read();
}

}  // namespace gridjudge::scanner
