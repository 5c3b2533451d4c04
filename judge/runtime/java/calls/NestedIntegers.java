package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Unpacks and packs objects of the supplied class NestedInteger. */
final class NestedIntegers {
    static final String CLASS = "NestedInteger";
    static final long OPEN = Long.MIN_VALUE + 1;
    static final long CLOSE = Long.MIN_VALUE + 2;

    private final Class<?> type;
    private final Constructor<?> newList;
    private final Constructor<?> newInteger;
    private final Method add;
    private final Method getInteger;
    private final Method getList;

    NestedIntegers(ClassLoader loader) throws ReflectiveOperationException {
        type = loader.loadClass(CLASS);
        newList = type.getConstructor();
        newInteger = type.getConstructor(int.class);
        add = type.getMethod("add", type);
        getInteger = type.getMethod("getInteger");
        getList = type.getMethod("getList");
        for (Executable one : List.of(newList, newInteger, add, getInteger, getList)) one.setAccessible(true);
    }

    Object read(ByteBuffer in) throws ReflectiveOperationException {
        List<Object> open = new ArrayList<>();
        Object last = null;
        for (int left = in.getInt(); left > 0; left--) {
            long cell = in.getLong();
            if (cell == OPEN) {
                open.add(newList.newInstance());
                continue;
            }
            last = cell == CLOSE ? open.remove(open.size() - 1) : newInteger.newInstance((int) cell);
            if (!open.isEmpty()) add.invoke(open.get(open.size() - 1), last);
        }
        return last;
    }

    /** False if it, or any part of it, is no NestedInteger. */
    boolean write(Object whole, ByteBuffer out) throws ReflectiveOperationException {
        int start = out.putInt(0).position();
        List<Object> pending = new ArrayList<>(); // this object closes a list
        pending.add(whole);
        while (!pending.isEmpty()) {
            Object next = pending.remove(pending.size() - 1);
            if (next == this) {
                out.putLong(CLOSE);
            } else if (!type.isInstance(next)) {
                return false;
            } else if (getInteger.invoke(next) instanceof Integer number) {
                out.putLong(number);
            } else {
                out.putLong(OPEN);
                pending.add(this);
                List<?> elements = (List<?>) getList.invoke(next);
                for (int i = elements.size() - 1; i >= 0; i--) pending.add(elements.get(i));
            }
        }
        out.putInt(start - Integer.BYTES, (out.position() - start) / Long.BYTES);
        return true;
    }
}
