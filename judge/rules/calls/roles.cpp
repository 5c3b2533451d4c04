#include "rules/calls/roles.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "rules/operands.h"

namespace gridjudge {
namespace {

// The parameter of that name, or else the first of that type.
std::size_t counterpart(const ExpressionReader& in, const Type& method, const Type& argument) {
    auto found = std::ranges::find_if(
        method.parts, [&](const Type& part) { return part == argument && part.name == argument.name; });
    if (found == method.parts.end()) found = std::ranges::find(method.parts, argument);
    if (found == method.parts.end())
        in.fail(fmt::format("`{}` takes no {}", method.name, spelling(argument)));
    return static_cast<std::size_t>(found - method.parts.begin());
}

void read_methods(ExpressionReader& in, const Type* argument, std::vector<std::optional<std::size_t>>& role) {
    const std::vector<Type>& methods = in.scope().methods;
    const bool braces = in.accept("{");
    do {
        const auto method = std::ranges::find(methods, in.peek().text, &Type::name);
        if (method == methods.end()) {
            std::vector<std::string> names;
            names.reserve(methods.size());
            for (const Type& known : methods) names.push_back(known.name);
            in.fail("expected the name of a method" + did_you_mean(in.peek().text, names));
        }
        role[method - methods.begin()] = argument != nullptr ? counterpart(in, *method, *argument) : 0;
        in.next();
    } while (braces && in.accept(","));
    if (braces) in.expect("}");
}

bool is_fixed_by_constructor(const Expression& expression, const Scope& scope) {
    if (expression.op == Expression::Op::Parameter) return expression.slot < scope.inherited;
    return expression.op != Expression::Op::Calls &&
           std::ranges::all_of(expression.operands,
                               [&](const Expression& part) { return is_fixed_by_constructor(part, scope); });
}

Expression read_limit(ExpressionReader& in) {
    in.expect(",");
    const std::size_t offset = in.peek().offset;
    Expression limit = in.expression();
    in.require_number(limit);
    std::vector<Loop> loops;
    if (!collect_loops(limit, loops) || !loops.empty() || !is_fixed_by_constructor(limit, in.scope()))
        throw SyntaxError(offset, "the limit is one number, made of the constructor's parameters");
    return limit;
}

}  // namespace

void read_roles(ExpressionReader& in, Rule& rule, RoleSyntax syntax) {
    const Scope& scope = in.scope();
    if (scope.method == 0) in.fail("this is a rule on calls, and belongs to a [[method]] of a design class");
    Roles roles(scope.methods.size());
    const Type* argument = nullptr;
    if (syntax.argument) {
        rule.left = in.expression();
        if (rule.left.op != Expression::Op::Parameter || rule.left.slot < scope.inherited)
            in.fail("expected one of the method's own parameters");
        argument = &scope.parameters[rule.left.slot];
        roles.argument = rule.left.slot - scope.inherited;
    }
    if (syntax.adds_itself && !in.peek().is(",")) {
        roles.adds[scope.method] = roles.argument;
    } else {
        if (syntax.argument) in.expect(",");
        read_methods(in, argument, roles.adds);
    }
    if (syntax.limit) rule.from = read_limit(in);
    if (syntax.removers && in.accept(",")) read_methods(in, argument, roles.removes);
    if (!syntax.adds_itself && !syntax.limit && roles.adds[scope.method])
        in.fail("a method that adds cannot wait for itself");
    rule.details = std::move(roles);
    rule.follows_calls = true;
}

}  // namespace gridjudge
