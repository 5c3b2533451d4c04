/** An integer, or a list of NestedIntegers. */
class NestedInteger {
    private Integer value;
    private final java.util.List<NestedInteger> list = new java.util.ArrayList<>();

    public NestedInteger() {}

    public NestedInteger(int value) { this.value = value; }

    public boolean isInteger() { return value != null; }

    /** Null for a list. */
    public Integer getInteger() { return value; }

    /** Empty for an integer. */
    public java.util.List<NestedInteger> getList() { return list; }

    public void setInteger(int integer) {
        value = integer;
        list.clear();
    }

    public void add(NestedInteger element) {
        value = null;
        list.add(element);
    }
}
