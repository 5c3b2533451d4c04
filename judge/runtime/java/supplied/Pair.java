/** Stands in for javafx.util.Pair, which LeetCode offers and the JDK lacks. */
class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() { return key; }

    public V getValue() { return value; }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair < ?, ? > pair && java.util.Objects.equals(key, pair.key)
            && java.util.Objects.equals(value, pair.value);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * 7 + java.util.Objects.hashCode(key)) + java.util.Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
