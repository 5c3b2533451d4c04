package gridjudge;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A file's literals and the arithmetic on them, in the steps of language/arithmetic.h. */
final class Arithmetic extends TreeScanner<Void, Void> {
    private static final Map<String, String> OPERATIONS =
        Map.of("PLUS", "+", "MINUS", "-", "MULTIPLY", "*", "DIVIDE", "/", "REMAINDER", "%", "LEFT_SHIFT",
            "<<", "RIGHT_SHIFT", ">>", "AND", "&", "OR", "|", "XOR", "^");

    private final List<String> steps = new ArrayList<>();
    private String drop = ";";

    static List<String> of(Tree unit) {
        Arithmetic reader = new Arithmetic();
        try {
            reader.scan(unit, null);
        } catch (StackOverflowError tooDeep) {
            return List.of();
        }
        return reader.steps;
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
            push(variable.getInitializer());
            steps.add("=" + variable.getName());
            steps.add(";");
        } else if (tree instanceof ExpressionTree) {
            push(tree);
            steps.add(drop);
        } else if (tree != null) {
            scanParts(tree, ";");
        }
        return null;
    }

    private void scanParts(Tree tree, String dropOfParts) {
        String outer = drop;
        drop = dropOfParts;
        tree.accept(this, null);
        drop = outer;
    }

    private void push(Tree tree) {
        String kind = tree.getKind().name();
        String operation = OPERATIONS.get(kind.replace("_ASSIGNMENT", ""));
        if (tree instanceof LiteralTree literal) {
            pushLiteral(literal.getValue());
        } else if (tree instanceof ParenthesizedTree group) {
            push(group.getExpression());
        } else if (tree instanceof TypeCastTree cast) {
            push(cast.getExpression());
        } else if (tree instanceof BinaryTree binary && operation != null) {
            combine(binary.getLeftOperand(), binary.getRightOperand(), operation);
        } else if (tree instanceof CompoundAssignmentTree change && operation != null) {
            combine(change.getVariable(), change.getExpression(), operation);
            steps.add("=" + nameOf(change.getVariable()));
        } else if (tree instanceof AssignmentTree assignment) {
            scanParts(assignment.getVariable(), ";");
            push(assignment.getExpression());
            steps.add("=" + nameOf(assignment.getVariable()));
        } else if (tree instanceof UnaryTree unary) {
            push(unary.getExpression());
            if (kind.endsWith("CREMENT"))
                steps.addAll(List.of("?", "+", "=" + nameOf(unary.getExpression())));
            if (kind.equals("UNARY_MINUS")) steps.add("neg");
            if (kind.equals("BITWISE_COMPLEMENT")) steps.add("~");
        } else if (isCallOfTwo(tree, "pow") || isCallOfTwo(tree, "floorMod")) {
            List<? extends Tree> arguments = ((MethodInvocationTree) tree).getArguments();
            combine(arguments.get(0), arguments.get(1), isCallOfTwo(tree, "pow") ? "**" : "%");
        } else {
            boolean passes = tree instanceof MethodInvocationTree || tree instanceof NewClassTree
                || (tree instanceof NewArrayTree array && array.getInitializers() != null);
            scanParts(tree, passes ? "," : ";");
            steps.add(nameOf(tree).isEmpty() ? "?" : "$" + nameOf(tree));
        }
    }

    private void combine(Tree left, Tree right, String operation) {
        push(left);
        push(right);
        steps.add(operation);
    }

    private void pushLiteral(Object value) {
        if (value instanceof Number number && number.doubleValue() == Math.rint(number.doubleValue())) {
            steps.add("#" + Long.toUnsignedString(Math.abs(number.longValue())));
            if (number.longValue() < 0) steps.add("neg");
        } else {
            boolean isText = value instanceof String || value instanceof Character;
            steps.add(isText && isPrintable(value.toString()) ? "'" + value : "?");
        }
    }

    private static boolean isPrintable(String text) {
        for (char character : text.toCharArray()) {
            if (character < ' ' || character > '~') return false;
        }
        return true;
    }

    private static boolean isCallOfTwo(Tree tree, String method) {
        return tree instanceof MethodInvocationTree call && call.getArguments().size() == 2
            && nameOf(call.getMethodSelect()).equals(method);
    }

    private static String nameOf(Tree tree) {
        if (tree instanceof IdentifierTree name) return name.getName().toString();
        if (tree instanceof ArrayAccessTree element) return nameOf(element.getExpression());
        if (!(tree instanceof MemberSelectTree member)) return "";
        String name = member.getIdentifier().toString();
        return name.endsWith("_VALUE") ? nameOf(member.getExpression()) + "." + name : name;
    }
}
