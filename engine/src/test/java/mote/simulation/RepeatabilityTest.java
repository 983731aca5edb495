package mote.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks for the same bits whatever the threads and the frame rate. A trace writes each float so that it reads back
 * exactly.
 */
class RepeatabilityTest {
    private static final int STEPS = 30;

    /** Two emitters in one pool of many blocks, with everything that could depend on the order of work. */
    private static final Project BUSY = Fixtures.project("""
        {seed: 11, assets: {
          forceFields: [{id: 0, type: 'Turbulence'}, {id: 1, type: 'Vortex'}],
          motionBehaviors: [{id: 0, type: 'Jitter'}, {id: 1, type: 'Path', interpolator: {type: 'Bezier', pointsPerSegment: 4}}],
          visualBehaviors: [{id: 0, type: 'Flicker'}, {id: 1, type: 'FadeOut'}],
          emissionPatterns: [{id: 0, type: 'RandomRate', minimumRate: 20000, maximumRate: 30000}, {id: 1, type: 'SingleBurst', count: 1}],
          particleSpawners: [{id: 0,
            linearVelocityAttributeGenerator: {type: 'Random', minimum: [-3, 0, -3], maximum: [3, 5, 3]},
            angularVelocityAttributeGenerator: {type: 'Random', maximum: [1, 1, 1]},
            lifetimeAttributeGenerator: {type: 'Random', minimum: 0.1, maximum: 0.6}}],
          particleEmitterDescriptors: [
            {id: 0, particleSpawnerId: 0, emissionPatternId: 0, forceFieldIds: [0, 1, 0], motionBehaviorIds: [0, 1], visualBehaviorIds: [0, 1],
             spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1, timeRange: {duration: 0.05}}}},
            {id: 1, particleSpawnerId: 0, emissionPatternId: 1, forceFieldIds: [0], trailConfiguration: {maximumSegmentCount: 4}}],
          particleEffectDescriptors: [{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0, motionBehaviorIds: [0]}]}]}}\
        """);

    private static final Simulation SINGLE_THREADED = Fixtures.run(Fixtures.playing(BUSY), STEPS);
    private static final String EXPECTED = TraceWriter.frame(SINGLE_THREADED, 1);

    @Test
    void theSceneIsLargeEnoughForSeveralThreads() {
        assertThat(SINGLE_THREADED.contents().pools().getFirst().blocks()).hasSizeGreaterThan(8);
        assertThat(SINGLE_THREADED.contents().trails()).hasSizeGreaterThan(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void threadsChangeNothing(int threads) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            Simulation simulation = new Simulation(BUSY, LoadedAssets.NONE, workers);
            simulation.play(0, 0);

            assertAsExpected(Fixtures.run(simulation, STEPS));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 144})
    void theFrameRateChangesNothing(int framesPerSecond) {
        Simulation simulation = Fixtures.playing(BUSY);
        for (int frame = 0; frame < framesPerSecond * STEPS / 60; frame++) {
            simulation.advance(1.0 / framesPerSecond, 1);
        }

        assertAsExpected(simulation);
    }

    /** Line by line, so that a failure prints one particle rather than megabytes. */
    private static void assertAsExpected(Simulation simulation) {
        Iterator<String> played = TraceWriter.frame(simulation, 1).lines().iterator();
        EXPECTED.lines().forEach(line -> assertThat(played.next()).isEqualTo(line));
    }
}
