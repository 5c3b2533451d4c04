package gridjudge;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** What a file declares, as language/hosted/outline.h describes it. */
final class Outline {
    private Outline() {}

    static Map<String, Object> of(String name, Source source) {
        List<Object> classes = new ArrayList<>();
        for (Declarations.Declared declared : Declarations.of(source))
            classes.add(classOf(declared.tree(), source));
        return Map.of("classes", classes, "characters", new Names(source.unit).characters, "arithmetic",
            Arithmetic.of(source.unit), "error", new Errors(name, source.text).of(source, 0));
    }

    private static Map<String, Object> classOf(ClassTree tree, Source source) {
        List<String> bases = new ArrayList<>();
        if (tree.getExtendsClause() != null) bases.add(Notation.simpleName(tree.getExtendsClause()));
        for (Tree base : tree.getImplementsClause()) bases.add(Notation.simpleName(base));
        List<String> fields = new ArrayList<>();
        for (Tree member : tree.getMembers()) {
            if (member instanceof VariableTree field) fields.add(field.getName().toString());
        }
        // Where some methods are marked public, the others are helpers.
        boolean marksPublic = false;
        for (MethodTree method : Declarations.methodsOf(tree)) {
            marksPublic |= method.getReturnType() != null && has(method, Modifier.PUBLIC);
        }
        List<Object> methods = new ArrayList<>();
        for (MethodTree method : Declarations.methodsOf(tree))
            methods.add(methodOf(method, tree, marksPublic, source));
        return Map.of("name", tree.getSimpleName(), "first_line", source.lineAt(source.start(tree)),
            "last_line", source.lineAt(source.end(tree) - 1), "bases", bases, "methods", methods, "fields",
            fields, "uses", new Names(tree).used);
    }

    private static Map<String, Object> methodOf(
        MethodTree method, ClassTree owner, boolean marksPublic, Source source) {
        List<Object> parameters = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) {
            parameters.add(Map.of("name", parameter.getName(), "type",
                parameter.getType() == null ? "" : Notation.of(parameter.getType())));
        }
        boolean isConstructor = method.getReturnType() == null;
        return Map.of("name", isConstructor ? owner.getSimpleName() : method.getName(), "line",
            source.lineAt(source.start(isConstructor ? method : method.getReturnType())), "is_public",
            marksPublic && !isConstructor ? has(method, Modifier.PUBLIC) : !has(method, Modifier.PRIVATE),
            "is_static", has(method, Modifier.STATIC), "result",
            isConstructor ? "void" : Notation.of(method.getReturnType()), "parameters", parameters, "calls",
            new Names(method.getBody()).called);
    }

    /** Rather than one of another object's method, which may have the same name. */
    static boolean isOwnCall(MethodInvocationTree call) {
        return !(call.getMethodSelect() instanceof MemberSelectTree member)
            || (member.getExpression() instanceof IdentifierTree object
                && object.getName().contentEquals("this"));
    }

    private static boolean has(MethodTree method, Modifier modifier) {
        return method.getModifiers().getFlags().contains(modifier);
    }

    private static final class Names extends TreeScanner<Void, Void> {
        final Set<String> used = new TreeSet<>();
        final Set<String> called = new TreeSet<>();
        final StringBuilder characters = new StringBuilder();

        Names(Tree tree) { scan(tree, null); }

        @Override
        public Void visitIdentifier(IdentifierTree tree, Void none) {
            used.add(tree.getName().toString());
            return null;
        }

        @Override
        public Void visitMemberSelect(MemberSelectTree tree, Void none) {
            used.add(tree.getIdentifier().toString());
            return super.visitMemberSelect(tree, none);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree tree, Void none) {
            used.add(tree.getName().toString());
            called.add(tree.getName().toString());
            return super.visitMemberReference(tree, none);
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
            if (isOwnCall(tree)) called.add(Notation.simpleName(tree.getMethodSelect()));
            return super.visitMethodInvocation(tree, none);
        }

        @Override
        public Void visitLiteral(LiteralTree tree, Void none) {
            if (tree.getValue() instanceof Character character && character >= ' ' && character <= '~')
                characters.append(character);
            return null;
        }
    }
}
