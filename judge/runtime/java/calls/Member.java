package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The method or constructor of a solution that serves one of the problem's, and how it takes arguments. */
final class Member {
    final String name;
    final Shape result;
    final Shape[] shapes;
    /** Null for an object of a provided class. */
    final Decoder[] decoders;
    final Executable executable;
    /** The beginning of a message about its result. */
    final String returned;

    private Member(Plan wanted, Executable executable) {
        this.executable = executable;
        name = wanted.word();
        result = Shape.of(wanted.at(0));
        shapes = new Shape[executable.getParameterCount()];
        decoders = new Decoder[shapes.length];
        boolean isVoid = executable instanceof Method method && method.getReturnType() == void.class;
        returned = "`" + name + (isVoid ? "` is void, so it returned" : "` returned");
    }

    static Member method(Class<?> owner, Plan wanted, Nodes nodes) throws Mismatch {
        List<Executable> named = new ArrayList<>();
        for (Class<?> type = owner; type != null && type != Object.class; type = type.getSuperclass()) {
            addNamed(type.getDeclaredMethods(), wanted.word(), named);
        }
        if (named.isEmpty()) addNamed(owner.getMethods(), wanted.word(), named);
        return best(owner, named, wanted, nodes);
    }

    static Member constructor(Class<?> owner, Plan wanted, Nodes nodes) throws Mismatch {
        if (Modifier.isAbstract(owner.getModifiers())) {
            throw new Mismatch(owner.getSimpleName(),
                "`" + owner.getSimpleName() + "` is abstract, so no object of it can be made");
        }
        return best(owner, List.of(owner.getDeclaredConstructors()), wanted, nodes);
    }

    private static void addNamed(Method[] methods, String name, List<Executable> named) {
        for (Method method : methods) {
            if (method.getName().equals(name)) named.add(method);
        }
    }

    /** Of overloads, a public one with the usual types. */
    private static Member best(Class<?> owner, List<? extends Executable> named, Plan wanted, Nodes nodes)
        throws Mismatch {
        int count = wanted.items().size() - 1;
        Member best = null;
        Mismatch mismatch = null;
        for (Executable one : named) {
            if (one.getParameterCount() != count || !one.trySetAccessible()) continue;
            Member member = new Member(wanted, one);
            Mismatch found = member.bind(wanted, nodes);
            if (found != null) mismatch = found;
            if (found == null && (best == null || member.distance() < best.distance())) best = member;
        }
        if (best == null && mismatch != null) throw mismatch;
        if (best == null) {
            boolean isConstructor = !named.isEmpty() && named.get(0) instanceof Constructor;
            throw new Mismatch(wanted.word(),
                "class " + owner.getSimpleName() + " has no "
                    + (isConstructor ? "constructor" : "method `" + wanted.word() + "`") + " that takes "
                    + count + (count == 1 ? " parameter" : " parameters"));
        }
        for (int i = 0; i < count; i++) {
            if (best.decoders[i] != null) best.decoders[i].chooseNodeClass(best.shapes[i]);
        }
        return best;
    }

    private Mismatch bind(Plan wanted, Nodes nodes) {
        Type[] types = executable.getGenericParameterTypes();
        if (types.length != shapes.length) types = executable.getParameterTypes();
        for (int i = 0; i < shapes.length; i++) {
            shapes[i] = Shape.of(wanted.at(i + 1).at(0));
            decoders[i] = Decoder.of(shapes[i], types[i], nodes);
            boolean isProvided =
                shapes[i].kind() == Shape.Kind.OBJECT && types[i].getTypeName().equals(shapes[i].detail());
            if (decoders[i] == null && !isProvided) {
                return new Mismatch(name,
                    "parameter " + (i + 1) + " of `" + name + "` is " + types[i].getTypeName()
                        + ", which cannot hold the problem's `" + wanted.at(i + 1).word() + "`, "
                        + described(shapes[i]));
            }
        }
        return null;
    }

    private static String described(Shape shape) {
        if (shape.kind() == Shape.Kind.NODE) return "a node with the usual fields";
        return shape.kind() == Shape.Kind.VECTOR
            ? shape.noun() + " in which each is " + described(shape.element())
            : shape.noun();
    }

    private int distance() {
        int distance =
            (executable.isSynthetic() ? 1000 : 0) + (Modifier.isPublic(executable.getModifiers()) ? 0 : 100);
        for (Decoder decoder : decoders) distance += decoder == null ? 0 : decoder.conversions();
        return distance;
    }

    Object[] readArguments(ByteBuffer in) throws ReflectiveOperationException {
        Object[] arguments = new Object[decoders.length];
        for (int i = 0; i < arguments.length; i++) arguments[i] = decoders[i].read(in);
        return arguments;
    }

    Object make(Object... arguments) throws ReflectiveOperationException {
        return ((Constructor<?>) executable).newInstance(arguments);
    }

    Object call(Object object, Object... arguments) throws ReflectiveOperationException {
        return ((Method) executable).invoke(object, arguments);
    }
}
