package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_TRUE;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.Vec2;
import mote.draw.Command;
import mote.draw.HostCapabilities;
import mote.draw.Resource;
import mote.gl.GlTest;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.material.CheckedGraph;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialNode;
import mote.model.material.MaterialOutput;
import mote.model.material.NodeShader;
import mote.model.project.Material;
import mote.module.catalog.ModuleCatalog;
import mote.module.material.MathNodes;
import mote.render.build.MaterialPreview;
import mote.render.element.ElementList;
import mote.render.pass.DrawListWriter;
import mote.render.pass.ParticlePass;
import mote.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL41C;

/** Mesa compiles ES 3.0 by that language's own rules in a desktop context too. */
class RandomGraphTest extends GlTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final List<ModuleVariant> TYPES = SCHEMA.variants(new ValueType.Family(MaterialNode.class, null));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void anyValidGraphLinksInBothLanguages(int seed) {
        Material material = RecordCopies.with(Material.NEUTRAL, "graph", randomGraph(new Random(seed)));
        ElementList list = new ElementList();
        new MaterialPreview(Fixtures.project("{assets: {}}"), new LoadedAssets(Map.of(), Map.of()), material, null)
                .fill(list, 0, 0);
        assertThat(list.runs()
                        .getFirst()
                        .primitive()
                        .material()
                        .shader()
                        .surfaceCode()
                        .lines()
                        .count())
                .isGreaterThan(TYPES.size());

        for (HostCapabilities.ShaderLanguage language : HostCapabilities.ShaderLanguage.values()) {
            DrawListWriter writer = new DrawListWriter(language);
            new ParticlePass(writer, ParticlePass.Output.ANY_COLOR_SPACE, true).prepare(list.runs(), this);
            List<Resource.Program> programs = writer.finish(list).commands().stream()
                    .flatMap(command -> command instanceof Command.Load(Resource.Program program)
                            ? Stream.of(program)
                            : Stream.empty())
                    .filter(program -> program.fragmentShader().contains("node0"))
                    .distinct()
                    .toList();
            assertThat(programs).isNotEmpty();
            link(programs.get(seed % programs.size()));
        }
    }

    /** Every type, with random options and all the random wires that are allowed, summed so that none is left out. */
    private static MaterialGraph randomGraph(Random random) {
        List<MaterialNode> shuffled = new ArrayList<>(TYPES.stream()
                .skip(1)
                .map(type -> withRandomOptions((MaterialNode) new DefaultValues(SCHEMA).of(type), random))
                .toList());
        Collections.shuffle(shuffled, random);
        shuffled.add(MaterialOutput.WHITE);
        int output = shuffled.size() - 1;
        IntStream.range(0, output).forEach(_ -> shuffled.add(new MathNodes.Mix(0, 0, 0)));
        MaterialGraph graph = new MaterialGraph(
                IntStream.range(0, shuffled.size())
                        .mapToObj(id -> new Entry(id, new Vec2(0, 0), shuffled.get(id)))
                        .toList(),
                List.of());
        for (int attempt = 0; attempt < 250; attempt++) {
            int to = attempt % 8 == 0 ? output : random.nextInt(output);
            int from = random.nextInt(output);
            if (!shuffled.get(to).inputs().isEmpty()) {
                graph = ifValid(
                        graph,
                        new MaterialGraph.Wire(
                                from,
                                pick(shuffled.get(from).shader().outputs(), random)
                                        .name(),
                                to,
                                pick(shuffled.get(to).inputs(), random).key()));
            }
        }
        for (int node = 0; node < output; node++) {
            int sum = output + 1 + node;
            graph = ifValid(
                    graph,
                    node == 0
                            ? new MaterialGraph.Wire(sum, "Value", output, "color")
                            : new MaterialGraph.Wire(sum, "Value", sum - 1, "b"));
            for (NodeShader.Output port : shuffled.get(node).shader().outputs()) {
                graph = ifValid(graph, new MaterialGraph.Wire(node, port.name(), sum, "a"));
            }
        }
        return graph;
    }

    private static MaterialGraph ifValid(MaterialGraph graph, MaterialGraph.Wire wire) {
        return new CheckedGraph(graph.with(wire)).errors().isEmpty() ? graph.with(wire) : graph;
    }

    private static MaterialNode withRandomOptions(MaterialNode plain, Random random) {
        Record node = (Record) plain;
        for (var field : plain.properties()) {
            if (field.type() instanceof ValueType.Choice choice) {
                node = RecordCopies.with(node, field.key(), pick(choice.options(), random));
            } else if (field.type() == ValueType.Scalar.FLAG) {
                node = RecordCopies.with(node, field.key(), random.nextBoolean());
            }
        }
        return (MaterialNode) node;
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    private static void link(Resource.Program source) {
        int program = GL41C.glCreateProgram();
        Map.of(GL_VERTEX_SHADER, source.vertexShader(), GL_FRAGMENT_SHADER, source.fragmentShader())
                .forEach((stage, text) -> {
                    int shader = GL41C.glCreateShader(stage);
                    GL41C.glShaderSource(shader, text);
                    GL41C.glCompileShader(shader);
                    assertThat(GL41C.glGetShaderInfoLog(shader)).doesNotContain("error");
                    GL41C.glAttachShader(program, shader);
                    GL41C.glDeleteShader(shader);
                });
        GL41C.glLinkProgram(program);
        assertThat(GL41C.glGetProgrami(program, GL_LINK_STATUS))
                .as(GL41C.glGetProgramInfoLog(program))
                .isEqualTo(GL_TRUE);
        GL41C.glDeleteProgram(program);
    }
}
