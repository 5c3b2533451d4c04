package gridjudge;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;

/** Java's types in the notation of manifests. */
final class Notation {
    private Notation() {}

    /** Without its package, its outer class or its type arguments. */
    static String simpleName(Tree type) {
        if (type instanceof AnnotatedTypeTree annotated) return simpleName(annotated.getUnderlyingType());
        if (type instanceof ParameterizedTypeTree generic) return simpleName(generic.getType());
        return type instanceof MemberSelectTree member ? member.getIdentifier().toString() : type.toString();
    }

    /** Empty if the type says too little; as it is spelt if the notation has none like it. */
    static String of(Tree type) {
        if (type instanceof ArrayTypeTree array) return vectorOf(array.getType());
        String name = simpleName(type);
        return switch (name) {
            case "boolean", "Boolean" -> "bool";
            case "Character" -> "char";
            case "Integer" -> "int";
            case "long", "Long" -> "long long";
            case "Double", "float", "Float" -> "double";
            case "String" -> "string";
            case "ListNode", "TreeNode", "Node", "Employee" -> name + "*";
            case "List", "ArrayList", "LinkedList", "Collection", "Iterable" ->
                type instanceof ParameterizedTypeTree generic&& generic.getTypeArguments().size() == 1
                    ? vectorOf(generic.getTypeArguments().get(0))
                    : "";
            case "Object", "?" -> "";
            default -> name;
        };
    }

    private static String vectorOf(Tree element) {
        String inner = of(element);
        return inner.isEmpty() ? "" : "vector<" + inner + ">";
    }
}
