package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import mote.model.project.Project;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sub-emitters start where, when and how their effect is placed, and end with it. */
class SubEmitterPlacementTest {
    /** A quarter turn about Z at twice the size, which takes (x, y, z) to (−2y, 2x, 2z). */
    private static final String KEYS = "keys: [{rotation: [0, 0, 90], scale: 2}]";

    @ParameterizedTest
    @CsvSource({
        "instance, World, World",
        "instance, World, Local",
        "instance, Local, Local",
        "group, World, World",
        "group, Local, Local",
        "nested, World, Local",
        "nested, Local, World"
    })
    void aGrandchildIsRotatedAndScaledOnce(String placedBy, String parentSpace, String childSpace) {
        Project plain = threeGenerations(parentSpace, childSpace);
        String effect = "particleEffectDescriptors/0/";
        Simulation placed = Fixtures.playing(
                switch (placedBy) {
                    case "group" ->
                        Fixtures.with(
                                Fixtures.with(plain, effect + "groups", "[{name: 'g', " + KEYS + "}]"),
                                effect + "emitterSpawnContexts/0/group",
                                "'g'");
                    case "nested" ->
                        Fixtures.with(
                                plain,
                                "particleEffectDescriptors",
                                "[{id: 0, innerEffects: [{effectId: 1, " + KEYS + "}]},"
                                        + " {id: 1, emitterSpawnContexts: [{emitterDescriptorId: 0}]}]");
                    default -> plain;
                });
        if (placedBy.equals("instance")) {
            EffectInstance instance = placed.playing().getFirst();
            instance.settings.destination.turnTo(0, 0, (float) Math.sqrt(0.5), (float) Math.sqrt(0.5));
            instance.settings.destination.scaleTo(2, 2, 2);
        }

        SingleParticle expected = grandchild(Fixtures.run(Fixtures.playing(plain), 50));
        SingleParticle actual = grandchild(Fixtures.run(placed, 50));

        assertThat(expected.velocity).containsExactly(new float[] {3, 3, 0}, within(1e-5f));
        assertThat(actual.velocity).containsExactly(transformed(expected.velocity), within(1e-4f));
        assertThat(actual.shown).containsExactly(transformed(expected.shown), within(1e-4f));
        assertThat(actual.scale[0]).isCloseTo(2 * expected.scale[0], within(1e-5f));
    }

    /** The particle is moved by a force in velocity mode, so its velocity does not tell where it was. */
    @ParameterizedTest
    @ValueSource(doubles = {0.004, 0.01, 0.025, 0.07})
    void aPeriodicTriggerLeavesEvenGapsUntilItsParticleDies(double interval) {
        TestProject project = new TestProject();
        project.emitter(0)
                .force("type: 'Directional', direction: [1, 0, 0], strength: 30, applyMode: 'Velocity'")
                .initial("lifetime", "0.509")
                .with("spawnTriggerDescriptor: {periodicEmitterSpawnContext: {interval: " + interval
                        + ", emitterSpawnContext: {emitterDescriptorId: 1}}}");
        project.emitter(1).launched(null);

        List<ParticleState> puffs = ParticleState.of(Fixtures.run(project.play(), 40), 1);

        assertThat(puffs).hasSize((int) (0.509 / interval));
        for (int i = 0; i < puffs.size(); i++) {
            assertThat(puffs.get(i).x()).as("puff %d", i).isCloseTo(30 * interval * (i + 1), within(1e-3));
        }
    }

    /** The first is dormant by the time that the second starts, which takes over its storage. */
    @Test
    void aSubEmitterThatHasEndedKeepsItsPlaceAndScaleWhileOthersStart() {
        TestProject project = new TestProject();
        project.emitter(0)
                .initial("linearVelocity", "[3, 0, 0]")
                .initial("lifetime", "0.45")
                .with("spawnTriggerDescriptor: {periodicEmitterSpawnContext: {interval: 0.2,"
                        + " emitterSpawnContext: {emitterDescriptorId: 1, timeRange: {duration: 0.05}}}}");
        project.emitter(1).launched(null).initial("lifetime", "5");
        Simulation simulation = project.play();
        EffectInstance instance = simulation.playing().getFirst();
        instance.settings.destination.scaleTo(2, 2, 2);
        Fixtures.run(simulation, 20);
        instance.settings.destination.scaleTo(3, 3, 3);

        ParticleStore puffs = Fixtures.run(simulation, 20).contents().stores().getLast();

        ParticleBlock block = puffs.pool().blocks().getFirst();
        assertThat(block.count()).isEqualTo(2);
        assertThat(puffs.scaleOf(block, 0)).isEqualTo(2);
        assertThat(puffs.scaleOf(block, 1)).isEqualTo(3);
        int launch = simulation
                .compiled()
                .emitters()
                .getFirst()
                .subEmitters()
                .periodic()
                .index();
        assertThat(simulation.contents().offsets().get(launch).parent().x()).isCloseTo(2 * 3 * 0.2f, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTrailKeepsItsEffectsScaleAfterTheLastParticleOfItsEmitterHasDied(boolean isSubEmitter) {
        TestProject project = new TestProject();
        TestProject.EmitterBuilder trailing = project.emitter(1)
                .initial("linearVelocity", "[3, 0, 0]")
                .initial("lifetime", "0.3")
                .with(
                        "trailConfiguration: {persistenceLifetime: 1, pathConfiguration: {startThickness: 0.1, endThickness: 0.1}}");
        if (isSubEmitter) {
            trailing.launched(null);
            project.emitter(0)
                    .with(
                            "spawnTriggerDescriptor: {spawnEmitterSpawnContext: {emitterDescriptorId: 1, timeRange: {duration: 0.05}}}");
        } else {
            trailing.launched("timeRange: {duration: 0.05}");
        }
        Simulation simulation = project.play();
        simulation.playing().getFirst().settings.destination.scaleTo(2, 2, 2);

        Polyline trail = Fixtures.run(simulation, 24).contents().trails().getFirst();

        assertThat(ParticleState.of(simulation, 1)).isEmpty();
        assertThat(trail.get(0, Polyline.THICKNESS)).isCloseTo(0.2f, within(1e-6f));
    }

    @ParameterizedTest
    @CsvSource({"mote, mote", "mote, confetti", "confetti, mote", "confetti, confetti"})
    void nothingSpawnsAfterAStop(String parentDialect, String childDialect) {
        TestProject project = new TestProject();
        project.emitter(0)
                .dialect(parentDialect)
                .emits("type: 'ConstantRate', rate: 20")
                .initial("lifetime", "0.3")
                .with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1, timeRange:"
                        + " {duration: 30}}}");
        project.emitter(1)
                .dialect(childDialect)
                .emits("type: 'ConstantRate', rate: 60")
                .initial("lifetime", "0.3")
                .launched(null);
        Simulation simulation = Fixtures.run(project.play(), 60);
        int alive = simulation.particleCount();
        List<Object> deaths = new ArrayList<>();
        simulation.onDeath((emitter, _) -> deaths.add(emitter));

        simulation.playing().getFirst().stop();

        assertThat(Fixtures.run(simulation, 21).isFinished()).isTrue();
        assertThat(deaths).hasSizeGreaterThan(100).hasSize(alive);
    }

    /** Each generation adds a velocity of its own to the one that it inherits. */
    private static Project threeGenerations(String parentSpace, String childSpace) {
        TestProject project = new TestProject();
        for (int id = 0; id < 3; id++) {
            TestProject.EmitterBuilder emitter = project.emitter(id)
                    .with("space: '" + (id == 0 ? parentSpace : childSpace) + "'")
                    .initial("linearVelocity", id == 1 ? "[0, 3, 0]" : id == 0 ? "[2, 0, 0]" : "[1, 0, 0]")
                    .initial("scale", "[0.5, 0.5, 0.5]");
            if (id < 2) {
                emitter.initial("lifetime", "0.26")
                        .with("spawnTriggerDescriptor: {maximumRecursionDepth: 2, deathEmitterSpawnContext:"
                                + " {emitterDescriptorId: " + (id + 1) + ", handover: {velocity: 1, size: true}}}");
            }
            if (id > 0) {
                emitter.launched(null);
            }
        }
        return project.project();
    }

    private static SingleParticle grandchild(Simulation simulation) {
        ParticleStore store = simulation.contents().stores().getLast();
        SingleParticle particle = new SingleParticle();
        assertThat(store.pool().size()).isEqualTo(1);
        store.load(store.pool().blocks().getFirst(), 0, particle);
        return particle;
    }

    private static float[] transformed(float[] vector) {
        return new float[] {-2 * vector[1], 2 * vector[0], 2 * vector[2]};
    }
}
