package gridjudge;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * A solution's text in LeetCode's environment. Every line keeps its number; supplied classes follow the
 * last.
 */
final class Adapted {
    static final String IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
        + "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; ";
    private static final Pattern PAIR_PACKAGE = Pattern.compile("\\bjavafx\\.util\\.(?=Pair\\b)");
    private static final Pattern PUBLIC = Pattern.compile("\\bpublic\\b");

    final Declarations.Declared solution;
    private final Source source;
    private final List<Declarations.Declared> declared;
    private final StringBuilder text;
    private final Map<String, String> supplied = new TreeMap<>();

    /** A file's own class takes the place of a default one, and gives way to a fixed one. */
    Adapted(
        Source source, String className, Plan plan, Map<String, String> defaults, Map<String, String> fixed) {
        this.source = source;
        declared = Declarations.of(source);
        solution = find(className);
        text = new StringBuilder(source.text);
        supplied.putAll(defaults);
        supplied.putAll(fixed);
        if (source.unit.getPackage() != null) blank(source.unit.getPackage());
        for (ImportTree line : source.unit.getImports()) {
            if (isOfSupplied(line)) blank(line);
        }
        for (Matcher found = PAIR_PACKAGE.matcher(source.text); found.find();)
            blank(found.start(), found.end());
        for (Declarations.Declared one : declared) {
            if (one.outer() != null) continue;
            if (fixed.containsKey(one.name())) {
                blank(one.tree());
            } else {
                supplied.remove(one.name());
                dropPublic(one.tree());
            }
        }
        supplyBase(plan);
        if (solution.outer() != null && !solution.tree().getModifiers().getFlags().contains(Modifier.STATIC))
            makeMembersStatic();
    }

    String text() { return IMPORTS + text + "\n" + String.join("\n", supplied.values()); }

    private Declarations.Declared find(String name) {
        Declarations.Declared found = null;
        for (Declarations.Declared one : declared) {
            if (one.name().equals(name) && (found == null || found.outer() != null)) found = one;
        }
        return found;
    }

    /** Its author kept ListNode or the like in another file. */
    private boolean isOfSupplied(ImportTree line) {
        String name = line.getQualifiedIdentifier().toString();
        return name.equals("javafx.util.*")
            || supplied.containsKey(Notation.simpleName(line.getQualifiedIdentifier()));
    }

    /** Provided functions are inherited from a class of any name. If the file has one, it is a mock-up. */
    private void supplyBase(Plan plan) {
        Set<String> functions = new HashSet<>();
        for (Plan function : plan.find("provided").items()) {
            if (function.find("class") == null) functions.add(function.find("method").at(0).word());
        }
        Set<ClassTree> seen = new HashSet<>();
        for (ClassTree heir = solution.tree();
            !functions.isEmpty() && heir.getExtendsClause() != null && seen.add(heir);) {
            String name = Notation.simpleName(heir.getExtendsClause());
            Declarations.Declared base = find(name);
            if (base == null || declaresAny(base.tree(), functions)) {
                if (base != null) blank(base.tree());
                supplied.putIfAbsent(name, "class " + name + " extends " + Provided.BASE_CLASS + " {}\n");
                return;
            }
            heir = base.tree();
        }
    }

    private static boolean declaresAny(ClassTree owner, Set<String> names) {
        for (Tree member : owner.getMembers()) {
            if (member instanceof MethodTree method && names.contains(method.getName().toString()))
                return true;
        }
        return false;
    }

    /** A reproduction is compiled from a file of another name. */
    private void dropPublic(ClassTree tree) {
        if (!tree.getModifiers().getFlags().contains(Modifier.PUBLIC)) return;
        Matcher word =
            PUBLIC.matcher(source.text).region(source.start(tree), source.end(tree.getModifiers()));
        while (word.find()) blank(word.start(), word.end());
    }

    /**
     * On LeetCode the solution and its neighbours have no outer class. It comes last, since it moves text.
     */
    private void makeMembersStatic() {
        for (Tree member : solution.outer().getMembers()) {
            if (member instanceof MethodTree main && main.getName().contentEquals("main")) blank(main);
        }
        for (int i = declared.size() - 1; i >= 0; i--) {
            ClassTree tree = declared.get(i).tree();
            boolean isInner = declared.get(i).outer() == solution.outer()
                && !tree.getModifiers().getFlags().contains(Modifier.STATIC);
            if (isInner && text.charAt(source.start(tree)) != ' ') text.insert(source.start(tree), "static ");
        }
    }

    private void blank(Tree tree) { blank(source.start(tree), source.end(tree)); }

    private void blank(int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.charAt(at) != '\n') text.setCharAt(at, ' ');
        }
    }
}
