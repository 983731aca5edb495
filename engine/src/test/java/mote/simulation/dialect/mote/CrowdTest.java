package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.render.build.ElementListBuilder;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.SimulationSnapshot;
import mote.simulation.particle.ParticleBlock;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Instances of one effect share columns and kernel calls, and nothing of that shows. */
class CrowdTest {
    private static final int INSTANCES = 12;
    private static final String RARE_SPIN = "{type: 'RandomSet', values: [" + "[0, 0, 0], ".repeat(19) + "[0, 0, 2]]}";
    private static final String ANY_ROLL = "{type: 'Random', minimum: [0, 0, 0], maximum: [0, 0, 170]}";

    private static TestProject.EmitterBuilder stream() {
        TestProject project = new TestProject().root("parameters: [{name: 'amount', type: 'Number', value: 1}]");
        return project.emitter(0)
                .emits("type: 'ConstantRate', rate: 70")
                .force("type: 'Directional'")
                .visual("type: 'SizeOverLife'")
                .initial("linearVelocity", "{type: 'Random', minimum: [-1, 0, -1], maximum: [1, 2, 1]}")
                .initial("lifetime", "{type: 'Random', minimum: 0.2, maximum: 0.6}");
    }

    private static String boundTo(String property) {
        return ", bindings: [{property: '" + property + "', parameter: 'amount', mode: 'Multiply'}]";
    }

    static Stream<Named<TestProject.EmitterBuilder>> emitters() {
        TestProject.EmitterBuilder parent =
                stream().with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        parent.owner().emitter(1).burst(2).initial("lifetime", "0.3").launched(null);
        return Stream.of(
                named("reads nothing of its instance", stream()),
                named("reads its time", stream().with("space: 'Local'").force("type: 'CurlNoise'")),
                named("reads its emitter's age", stream().force("type: 'Blast', delay: 0.3")),
                named("reads its place", stream().force("type: 'Vortex'").motion("type: 'Circle'")),
                named(
                        "reads its rotation",
                        stream().visual("type: 'SizeBySpeed'").force("type: 'Thrust'")),
                named("reads a parameter", stream().force("type: 'Drag'" + boundTo("strength"))),
                named("is in local space", stream().with("space: 'Local'").force("type: 'Vortex'")),
                named(
                        "has sprites that turn with it",
                        stream()
                                .with(
                                        "space: 'Local', renderConfiguration: {renderType: 'Billboard', configurationData: {facing: 'Flat'}}")),
                named("is sorted", stream().with("shading: {blend: 'Alpha', sort: 'NearestOnTop'}")),
                named("is held", stream().with("holdUntilStopped: 0.5, capacity: 30")),
                named("has trails", stream().with("trailConfiguration: {}")),
                named("collides", stream().collider("type: 'Plane', origin: [0, -0.1, 0], particleSize: 0.05")),
                named("has sub-emitters", parent),
                named("outgrows shared columns", stream().emits("type: 'ConstantRate', rate: 350" + boundTo("rate"))),
                named(
                        "spins only now and then",
                        stream().initial("angularVelocity", RARE_SPIN).initial("rotation", ANY_ROLL)));
    }

    @ParameterizedTest
    @MethodSource("emitters")
    void aCrowdDrawsWhatItsInstancesWouldAloneWhateverTheGameDoes(TestProject.EmitterBuilder emitter) {
        Simulation crowd = idle(emitter);
        List<Simulation> alone =
                Stream.generate(() -> idle(emitter)).limit(INSTANCES).toList();
        List<List<EffectInstance>> twins = IntStream.range(0, INSTANCES)
                .mapToObj(i -> List.of(play(crowd, i), play(alone.get(i), i)))
                .toList();
        Random random = new Random(1);

        for (int frame = 0; frame < 90; frame++) {
            // At first they differ only in their delays, and so most kernels are called for all at once.
            for (int i = 0; frame >= 30 && i < INSTANCES; i++) {
                twins.get(i).forEach(randomAction(random));
            }
            double seconds = frame % 20 < 10 ? 1.0 / 60 : random.nextDouble(0.003, 0.04);
            crowd.advance(seconds, 1);
            alone.forEach(simulation -> simulation.advance(seconds, 1));

            if (frame % 3 == 0) {
                assertThat(drawn(List.of(crowd))).as("frame %d", frame).isEqualTo(drawn(alone));
            }
        }
        assertThat(crowd.particleCount()).isGreaterThan(100);
    }

    @Test
    void smallInstancesOfAnEffectLieNextToEachOther() {
        Simulation crowd = Fixtures.run(crowd(stream()), 60);
        List<ParticleBlock> blocks = crowd.contents().pools().stream()
                .flatMap(pool -> pool.blocks().stream())
                .toList();

        assertThat(blocks)
                .hasSize(INSTANCES)
                .allMatch(block -> block.position().equals(blocks.getFirst().position()));
        assertThat(blocks.stream().mapToInt(ParticleBlock::end).max().orElseThrow())
                .isLessThan(2 * crowd.particleCount());
    }

    @Test
    void aCrowdPlaysOnAlikeAfterGoingBack() {
        Simulation crowd = Fixtures.run(crowd(stream()), 10);
        SimulationSnapshot early = crowd.snapshot();
        List<ParticleState> later = ParticleState.of(Fixtures.run(crowd, 50));
        crowd.restore(early);

        assertThat(ParticleState.of(Fixtures.run(crowd, 50))).isNotEmpty().isEqualTo(later);
    }

    @Test
    void reusedStorageWithAColumnForSpinLeavesParticlesThatHaveNoneAsTheyAre() {
        TestProject.EmitterBuilder emitter =
                stream().initial("angularVelocity", RARE_SPIN).initial("rotation", ANY_ROLL);
        Simulation used = Fixtures.run(crowd(emitter), 90);
        used.killAll();
        IntStream.range(0, INSTANCES).forEach(i -> play(used, i));

        assertThat(drawn(List.of(Fixtures.run(used, 20)))).isEqualTo(drawn(List.of(Fixtures.run(crowd(emitter), 20))));
    }

    private static Simulation idle(TestProject.EmitterBuilder emitter) {
        Simulation simulation = emitter.owner().idle();
        simulation.keepPreviousStep();
        return simulation;
    }

    private static Simulation crowd(TestProject.EmitterBuilder emitter) {
        Simulation simulation = idle(emitter);
        IntStream.range(0, INSTANCES).forEach(i -> play(simulation, i));
        return simulation;
    }

    private static EffectInstance play(Simulation simulation, int number) {
        EffectInstance instance = simulation.play(0, number / 60f);
        instance.setSeed(number);
        return instance;
    }

    private static Consumer<EffectInstance> randomAction(Random random) {
        float value = random.nextFloat(0.5f, 2);
        return switch (random.nextInt(100)) {
            case 0 -> EffectInstance::stop;
            case 1, 2 -> EffectInstance::restart;
            case 3 -> instance -> instance.seek(value / 2);
            case 4 -> instance -> instance.isPaused = !instance.isPaused;
            case 5 -> instance -> instance.speed = value;
            case 6 -> instance -> instance.settings.destination.scaleTo(value, value, value);
            case 7 -> instance -> instance.settings.destination.turnTo(0.6f, 0, 0, 0.8f);
            case 8, 9, 10 -> instance -> instance.settings.destination.moveTo(50 * value, 0, 0);
            case 11, 12, 13 -> instance -> instance.settings.parameters.set("amount", value);
            default -> _ -> {};
        };
    }

    /** Counts each element, apart from the number of its run. */
    private static Map<List<Float>, Integer> drawn(List<Simulation> simulations) {
        Map<List<Float>, Integer> counts = new HashMap<>();
        for (Simulation simulation : simulations) {
            ElementList list = new ElementList();
            new ElementListBuilder(simulation).fill(list, Viewpoint.CONFETTI, _ -> true);
            for (int at = 0; at < list.size(); at += Element.STRIDE) {
                List<Float> element = new ArrayList<>();
                for (float value : Arrays.copyOfRange(list.array(), at, at + Element.STRIDE)) {
                    element.add(element.size() == Element.TAG ? value % Element.FLAG_RANGE : value);
                }
                counts.merge(element, 1, Integer::sum);
            }
        }
        return counts;
    }
}
