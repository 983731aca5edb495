package mote.module.neighbor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.simulation.Simulation;
import mote.spi.Column;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NeighborQueryTest {
    @Test
    void theGridFindsExactlyThoseThatComparingAllPairsDoes() {
        SplittableRandom random = new SplittableRandom(1);
        int count = 1000;
        Column positions = new Column(3, count);
        for (int i = 0; i < count; i++) {
            positions.set(i, random.nextFloat(-3, 3), random.nextFloat(-3, 3), random.nextFloat(-3, 3));
        }
        ParticleGrid grid = new ParticleGrid();
        grid.clear(count);
        grid.add(IntStream.range(0, count).toArray(), positions, positions, 0, count);
        grid.sort(0.8f);

        Neighbors neighbors = new Neighbors();
        for (int i = 0; i < count; i++) {
            int self = grid.indexAt(i);
            grid.find(i, 0.8f, neighbors);
            assertThat(IntStream.range(0, neighbors.count)
                            .mapToObj(n -> ColumnMath.length(neighbors.offset, n))
                            .toList())
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, count)
                            .filter(other ->
                                    other != self && ColumnMath.distanceSquared(positions, other, self) < 0.8f * 0.8f)
                            .mapToObj(other -> FloatMath.sqrt(ColumnMath.distanceSquared(positions, other, self)))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 0, 0, -4, 0", "0, 2, 0, 0, 6", "0, 0, 5, 2, 0"})
    void eachRuleOfFlockingActsAlone(float separation, float alignment, float cohesion, double x, double y) {
        ParticleState observed = ParticleState.of(pair("[0, 0, 0]", "[0.4, 0, 0]", "[0, 0, 0]", "[0, 3, 0]")
                        .force("type: 'Flocking', personalSpace: 0.8, separation: " + separation + ", alignment: "
                                + alignment + ", cohesion: " + cohesion)
                        .after(1))
                .getFirst();

        ParticleState.assertNear(observed.velocity().times(60), x, y, 0, 1e-4);
    }

    @Test
    void aFlockFindsOneHeading() {
        Simulation simulation = TestProject.singleEmitter()
                .burst(150)
                .shape("type: 'RandomSphere', radius: 1.5")
                .initial("linearVelocity", "{type: 'Random', minimum: [-1, -1, -1], maximum: [1, 1, 1]}")
                .force("type: 'Flocking', radius: 2")
                .force("type: 'SpeedLimit', minimum: 1, maximum: 1")
                .after(1);

        assertThat(agreement(simulation)).isLessThan(0.2);
        assertThat(agreement(Fixtures.run(simulation, 900))).isGreaterThan(0.9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.5})
    void twoSpheresSeparateAsMomentumAndRestitutionPredict(double restitution) {
        List<ParticleState> observed = ParticleState.of(pair("[-1, 0, 0]", "[0, 0, 0]", "[2, 0, 0]", "[0, 0, 0]")
                .force("type: 'ParticleCollision', restitution: " + restitution)
                .after(60));

        ParticleState.assertNear(observed.get(0).velocity(), 1 - restitution, 0, 0, 1e-4);
        ParticleState.assertNear(observed.get(1).velocity(), 1 + restitution, 0, 0, 1e-4);
    }

    private static TestProject.EmitterBuilder pair(
            String first, String second, String firstVelocity, String secondVelocity) {
        return TestProject.singleEmitter()
                .burst(2)
                .initial("position", "{type: 'Linear', from: " + first + ", to: " + second + "}")
                .initial("linearVelocity", "{type: 'Linear', from: " + firstVelocity + ", to: " + secondVelocity + "}");
    }

    /** The length of the mean heading: 1 when all agree. */
    private static double agreement(Simulation simulation) {
        List<ParticleState> observed = ParticleState.of(simulation);
        return observed.stream()
                        .map(ParticleState::velocity)
                        .reduce((a, b) -> new Vec3(a.x() + b.x(), a.y() + b.y(), a.z() + b.z()))
                        .orElseThrow()
                        .length()
                / observed.size();
    }
}
