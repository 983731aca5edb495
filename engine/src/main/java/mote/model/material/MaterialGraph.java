package mote.model.material;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.math.Vec2;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.schema.InlineInJson;
import mote.spi.Property;

/** Nodes and wires that say what each pixel of a particle shows. */
public record MaterialGraph(
        @Property(help = "The nodes, of which one is the output.", initial = "[{id: 1, type: 'Output'}]")
        List<Entry> nodes,

        @Property(help = "Each joins an output of one node to an input of another.")
        List<Wire> wires)
        implements SelfValidating {
    public static final int MAX_NODES = 256;

    /** How many different images its texture nodes may read. */
    public static final int MAX_IMAGES = 8;

    /** A node in its place. */
    public record Entry(
            @Property(help = "The id by which wires refer to it.")
            int id,

            @Property(help = "Where the editor shows it.") Vec2 position,
            @InlineInJson MaterialNode node) {}

    /** A connection, which replaces the input's own value. */
    public record Wire(
            @Property(help = "The id of the node that it leaves.")
            int from,

            @Property(help = "The name of that node's output.")
            String output,

            @Property(help = "The id of the node that it enters.")
            int to,

            @Property(help = "The key of that node's input.")
            String input) {}

    public Optional<Entry> entry(int id) {
        return nodes.stream().filter(entry -> entry.id() == id).findFirst();
    }

    public Optional<Entry> output() {
        return nodes.stream()
                .filter(entry -> entry.node() instanceof MaterialOutput)
                .findFirst();
    }

    /** Returns a copy with a wire, in place of any other into the same input. */
    public MaterialGraph with(Wire added) {
        return new MaterialGraph(
                nodes,
                Stream.concat(
                                wires.stream()
                                        .filter(wire -> wire.to() != added.to()
                                                || !wire.input().equals(added.input())),
                                Stream.of(added))
                        .toList());
    }

    @Override
    public void check(ProblemReporter reporter) {
        new CheckedGraph(this)
                .errors()
                .forEach(error -> reporter.addAt(Problem.Level.ERROR, error.path(), error.message()));
    }
}
