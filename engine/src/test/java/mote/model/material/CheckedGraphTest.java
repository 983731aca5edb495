package mote.model.material;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.model.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckedGraphTest {
    private static final String NODES =
            "{id: 0, type: 'Output'}, {id: 1, type: 'Uv'}, {id: 2, type: 'Mix'}, {id: 3, type: 'Color'}, {id: 4, type: 'Step'}, {id: 5, type: 'DepthFade'}";

    private static List<String> errors(String nodes, String wires) {
        Project project = Fixtures.project("{assets: {materials: [{id: 0, graph: {nodes: [" + nodes + "], wires: ["
                + wires.replaceAll("(\\d+)\\.([^>]+)>(\\d+)\\.(\\w+)", "{from: $1, output: '$2', to: $3, input: '$4'}")
                        .replace(';', ',')
                + "]}}]}}");
        return new CheckedGraph(project.assets().materials().getFirst().value().graph())
                .errors().stream()
                        .map(error -> error.path() + ": " + error.message())
                        .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.Value>4.value; 4.Value>2.a | wires/0: this wire makes a cycle: the Step node would need its own result
            2.Value>2.a | wires/0: this wire makes a cycle: the Mix node would need its own result
            1.UV>0.color | wires/0: "Colour" of the Output node takes a colour or a vector, not a UV or another pair; a Split node takes that apart
            3.RGB>2.a; 2.Value>0.opacity | wires/1: "Opacity" of the Output node takes a number, not a colour or a vector; a Split node takes that apart
            3.RGB>2.a; 1.UV>2.b | wires/1: "B" of the Mix node takes a colour or a vector, not a UV or another pair; a Split node takes that apart
            5.Value>2.a; 2.Value>0.vertexOffset | wires/1: a vertex offset cannot depend on the scene's depth, which only pixels have
            9.Value>0.color | wires/0/from: there is no node 9
            1.U); discard(>0.color | wires/0/output: the UV node has no output "U), discard("; it has UV, U, V
            1.U>3.shade | wires/0/input: the Colour node has no input "shade"; it has color
            1.U>2.a; 1.V>2.a | wires/1: an earlier wire goes into the same input
            """)
    void aWrongWireIsRefusedWithItsPlaceAndReason(String wires, String error) {
        assertThat(errors(NODES, wires)).containsExactly(error);
    }

    @Test
    void aGraphNeedsOneOutputAndStaysWithinItsLimits() {
        IntFunction<String> textures = count -> IntStream.range(10, 10 + count)
                .mapToObj(id -> ", {id: " + id + ", type: 'Texture', imageId: " + id + "}")
                .collect(Collectors.joining());

        assertThat(errors(NODES + textures.apply(8), "1.U>2.a; 3.RGB>2.b; 2.Value>0.color"))
                .isEmpty();
        assertThat(errors("{id: 1, type: 'Uv'}", ""))
                .containsExactly("nodes: a graph needs one Output node, and this has 0");
        assertThat(errors(NODES + textures.apply(9), ""))
                .containsExactly("nodes: a graph may read 8 images, and this reads 9");
        assertThat(errors(NODES + textures.apply(251), ""))
                .containsExactly("nodes: a graph may have 256 nodes, and this has 257");
    }
}
