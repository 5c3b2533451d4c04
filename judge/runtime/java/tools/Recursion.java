package gridjudge;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreeScanner;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells by their names whether a file's methods call one another in a circle. */
final class Recursion extends TreeScanner<Void, Set<String>> {
    private final Map<String, Set<String>> callees = new HashMap<>();

    static boolean occursIn(Source source) {
        Recursion found = new Recursion();
        found.scan(source.unit, new HashSet<>());
        Map<String, Set<String>> left = found.callees;
        for (int before = -1; left.size() != before;) {
            before = left.size();
            left.values().removeIf(called -> Collections.disjoint(left.keySet(), called));
        }
        return !left.isEmpty();
    }

    @Override
    public Void visitMethod(MethodTree tree, Set<String> outer) {
        return super.visitMethod(
            tree, callees.computeIfAbsent(tree.getName().toString(), name -> new HashSet<>()));
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Set<String> called) {
        if (Outline.isOwnCall(tree)) called.add(Notation.simpleName(tree.getMethodSelect()));
        return super.visitMethodInvocation(tree, called);
    }
}
