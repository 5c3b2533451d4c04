package gridjudge;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Finds the classes that may be solutions. */
final class Declarations {
    /** {@code outer} is null at the top level. */
    record Declared(ClassTree tree, ClassTree outer) {
        String name() {
            return tree.getSimpleName().toString();
        }

        String binaryName() {
            return outer == null ? name() : outer.getSimpleName() + "$" + name();
        }
    }

    private Declarations() {}

    /**
     * Those at the top level, any member called Solution, and those in a class that has no method but main:
     * editors' plugins write that.
     */
    static List<Declared> of(Source source) {
        List<Declared> all = new ArrayList<>();
        for (Tree tree : source.unit.getTypeDecls()) {
            if (!(tree instanceof ClassTree outer)) continue;
            all.add(new Declared(outer, null));
            boolean isWrapper = methodsOf(outer).isEmpty();
            for (Tree member : outer.getMembers()) {
                if (member instanceof ClassTree inner
                    && (isWrapper || inner.getSimpleName().contentEquals("Solution")))
                    all.add(new Declared(inner, outer));
            }
        }
        return all;
    }

    /** With constructors; without main and abstract methods. */
    static List<MethodTree> methodsOf(ClassTree owner) {
        List<MethodTree> methods = new ArrayList<>();
        for (Tree member : owner.getMembers()) {
            if (!(member instanceof MethodTree method) || method.getBody() == null) continue;
            boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
            if (!isStatic || !method.getName().contentEquals("main")) methods.add(method);
        }
        return methods;
    }
}
