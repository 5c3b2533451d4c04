package gridjudge;

import java.util.Collection;
import java.util.Map;
import java.util.StringJoiner;

/** Writes maps, collections, strings, numbers and booleans as JSON. */
final class Json {
    private Json() {}

    static String of(Object value) {
        if (value instanceof Map<?, ?> map) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> entry : map.entrySet())
                members.add(of(entry.getKey()) + ":" + of(entry.getValue()));
            return members.toString();
        }
        if (value instanceof Collection<?> collection) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            for (Object element : collection) elements.add(of(element));
            return elements.toString();
        }
        if (!(value instanceof CharSequence)) return value.toString();
        StringBuilder text = new StringBuilder("\"");
        for (char character : value.toString().toCharArray()) {
            if (character < ' ' || character == '"' || character == '\\') {
                text.append("\\u").append(Integer.toHexString(0x10000 + character).substring(1));
            } else {
                text.append(character);
            }
        }
        return text.append('"').toString();
    }
}
