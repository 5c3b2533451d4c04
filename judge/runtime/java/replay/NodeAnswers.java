package gridjudge;

import java.nio.ByteBuffer;
import java.util.List;

/** What a problem makes of the nodes that a solution returns, as in gridjudge/node_answers.h. */
record NodeAnswers(Plan forms, Failure.Demands demands, Tables given, Referee referee) {
    private static final int WATCHED = 2;
    private static final int JUNCTION = 4;
    private static final int OWNER_SHIFT = 8;

    Object read(ByteBuffer in) {
        Tables nodes = new Tables(in, referee);
        Failure.Demands.Nodes wanted = demands.nodes();
        if (wanted == Failure.Demands.Nodes.VALUE || wanted == Failure.Demands.Nodes.INDEX)
            return place(nodes);
        if (wanted == Failure.Demands.Nodes.COPY
            && nodes.marks.stream().anyMatch(mark -> mark != Tables.NONE)) {
            throw referee.badAnswer(
                "the result shares a node with the input; every node of it must be a new one");
        }
        return nodes.notation();
    }

    private int ownerOf(int node) {
        return given.marks.get(node) >> OWNER_SHIFT;
    }

    private long place(Tables nodes) {
        if (nodes.marks.isEmpty()) return Tables.GAP;
        int node = nodes.marks.get(0);
        if (node == Tables.NONE || ownerOf(node) != demands.owner()) {
            throw referee.badAnswer(
                "returned a node that is not one of `" + demands.names().get(demands.owner()) + "`");
        }
        long index = 0;
        for (int other = 0; other < given.marks.size(); other++) {
            if (other < node && ownerOf(other) == demands.owner()) index++;
            if (other != node && (given.marks.get(other) & JUNCTION) != 0) {
                throw referee.badAnswer("returned a node that is not the one where the lists join");
            }
        }
        return demands.nodes() == Failure.Demands.Nodes.INDEX ? index : given.value(node);
    }

    void requireUnchanged(ByteBuffer in) {
        Tables nodes = new Tables(in, referee);
        for (int node = 0; node < nodes.marks.size(); node++) {
            int origin = nodes.marks.get(node);
            if (origin == Tables.NONE || (given.marks.get(origin) & WATCHED) == 0) return;
            List<Plan> fields = forms.find(String.valueOf(nodes.kind)).items();
            int[] before = given.words.get(origin);
            int[] after = nodes.words.get(node);
            boolean isSame = before.length == after.length;
            for (int word = 0; isSame && word < before.length; word++) {
                boolean isLink =
                    fields.get(Math.min(word + 1, fields.size() - 1)).at(0).word().startsWith("link");
                isSame = isLink && before[word] != Tables.NONE && after[word] != Tables.NONE
                    ? before[word] == nodes.marks.get(after[word])
                    : before[word] == after[word];
            }
            if (!isSame)
                throw referee.badAnswer(
                    "`" + demands.names().get(ownerOf(origin)) + "` must be left as it was");
        }
    }
}
