package mote.simulation.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.simulation.Simulation;
import mote.spi.Vec3;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkCandidateFinderTest {
    /** The lists are short, about full, or too long; 17 that are all in range fill theirs exactly. */
    @ParameterizedTest
    @CsvSource({"300, 6", "300, 2.5", "300, 1.5", "17, 0.4", "18, 0.4"})
    void findsThePairsThatComparingAllOfThemDoes(int count, float radius) {
        Simulation simulation = new TestProject()
                .asset(
                        "particleLinkers",
                        "type: 'KNearestNeighbor', neighborCount: 300,"
                                + " connectionRules: [{type: 'Distance', maximumDistance: 1}]")
                .asset("ribbonGenerators", "type: 'Segment'")
                .emitter(0)
                .burst(count)
                .shape("type: 'RandomSphere', radius: " + radius)
                .with("ribbonConfiguration: {particleLinkerId: 0, ribbonGeneratorId: 0, pathConfiguration: {}}")
                .after(2);

        List<Vec3> positions = ParticleState.of(simulation).stream()
                .map(ParticleState::position)
                .toList();
        int pairs = 0;
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                if (positions.get(a).minus(positions.get(b)).length() <= 1) {
                    pairs++;
                }
            }
        }
        assertThat(simulation.contents().ribbons()).isNotEmpty().hasSize(pairs);
    }
}
