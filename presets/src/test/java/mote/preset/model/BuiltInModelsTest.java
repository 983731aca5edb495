package mote.preset.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInModelsTest {
    /** The volumes are those of the ideal shapes, which the faceted ones fall a little short of. */
    @ParameterizedTest
    @CsvSource({"cube, 1, 0.01", "sphere, 0.5236, 4", "rock, 0.5236, 30", "log, 0.0314, 12"})
    void isClosedAndFacesOutward(String name, double volume, double percent) {
        TriangleMesh model = BuiltInModels.named(name).orElseThrow();
        double enclosed = 0;
        Map<List<Vec3>, Integer> edges = new HashMap<>();
        for (int first = 0; first < model.vertexCount(); first += 3) {
            Vec3 across = corner(model, first + 1).cross(corner(model, first + 2));
            enclosed += (model.get(first, 0) * across.x()
                            + model.get(first, 1) * across.y()
                            + model.get(first, 2) * across.z())
                    / 6;
            for (int side = 0; side < 3; side++) {
                edges.merge(
                        List.of(corner(model, first + side), corner(model, first + (side + 1) % 3)), 1, Integer::sum);
            }
        }

        assertThat(enclosed).isCloseTo(volume, withinPercentage(percent));
        assertThat(edges)
                .allSatisfy(
                        (edge, uses) -> assertThat(edges.get(edge.reversed())).isEqualTo(uses));
    }

    private static Vec3 corner(TriangleMesh model, int vertex) {
        return new Vec3(model.get(vertex, 0), model.get(vertex, 1), model.get(vertex, 2));
    }
}
