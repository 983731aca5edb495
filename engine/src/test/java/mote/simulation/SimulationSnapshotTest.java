package mote.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mote.base.state.SimulationState;
import mote.model.asset.LoadedAssets;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationSnapshotTest {
    private static void assertRestores(Simulation simulation) {
        SimulationSnapshot start = simulation.snapshot();
        SimulationSnapshot early = Fixtures.run(simulation, 9).snapshot();
        String middle = TraceWriter.frame(Fixtures.run(simulation, 16), 1);
        SimulationSnapshot late = simulation.snapshot();
        // Restoring also empties caches, so the state to compare with is one that has been restored.
        simulation.restore(late);
        List<String> everything = ObjectDump.of(simulation);
        String end = TraceWriter.frame(Fixtures.run(simulation, 20), 1);

        simulation.restore(early);
        assertThat(TraceWriter.frame(Fixtures.run(simulation, 16), 1)).isEqualTo(middle);
        simulation.restore(start);
        assertThat(TraceWriter.frame(Fixtures.run(simulation, 25), 1)).isEqualTo(middle);
        simulation.restore(early);
        simulation.restore(late);
        assertThat(ObjectDump.of(simulation))
                .as("a class that changes must be a SimulationState")
                .filteredOn(Predicate.not(Set.copyOf(everything)::contains))
                .isEmpty();
        assertThat(TraceWriter.frame(Fixtures.run(simulation, 20), 1)).isEqualTo(end);
    }

    @Test
    void everyRecordedEffectGoesOnFromASnapshotToTheSameBits() {
        assertThat(Fixtures.names()).allSatisfy(name -> {
            Project project = Fixtures.recorded(name);
            Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
            project.assets().particleEffectDescriptors().forEach(effect -> simulation.play(effect.id(), 0));
            assertRestores(simulation);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"forces", "behaviours", "emission", "generators"})
    void everyModuleOfMotesOwnGoesOnFromASnapshotToTheSameBits(String name) throws UnreadableProjectException {
        assertRestores(Fixtures.playing(
                Fixtures.FORMAT.read(Path.of("../docs/traces", name + ".mote")).project()));
    }

    private static final class Sample implements SimulationState {
        int number = 1;
        Sample next;
        transient int scratch = 1;
        final float[][] arrays = {{1}};
        final List<Collection<Integer>> collections =
                List.of(new ArrayList<>(), new ArrayDeque<>(), new HashSet<>(), new TreeSet<>(), new PriorityQueue<>());
        final Map<String, Sample> map = new TreeMap<>();
        final Map<String, Integer> constant = Map.of("one", 1);
    }

    @Test
    void fieldsArraysAndEveryKindOfCollectionAreRestored() {
        Sample root = new Sample();
        Sample inMap = new Sample();
        root.map.put("kept", inMap);
        root.collections.forEach(collection -> collection.add(1));
        SimulationSnapshot snapshot = new SimulationSnapshot(root);

        root.next = inMap;
        inMap.number = 2;
        root.scratch = 2;
        root.arrays[0][0] = 2;
        root.collections.forEach(collection -> collection.add(2));
        root.map.put("kept", new Sample());
        snapshot.restore();

        assertThat(root.next).isNull();
        assertThat(inMap.number).isEqualTo(1);
        assertThat(root.scratch).isEqualTo(2);
        assertThat(root.arrays[0]).containsExactly(1);
        assertThat(root.collections)
                .allSatisfy(collection -> assertThat(collection).containsExactly(1));
        assertThat(root.map).containsExactly(Map.entry("kept", inMap));
        assertThat(root.constant).hasSize(1);
    }

    private static TestProject.EmitterBuilder fading(String end, String rotation) {
        return TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 300")
                .initial("lifetime", "0.4")
                .initial("rotation", rotation)
                .visual("type: 'SizeOverLife', curve: {keys: [{time: 0, value: 1}, {time: 1, value: " + end + "}]}");
    }

    /** A random rotation makes the emitter store its sizes. */
    @ParameterizedTest
    @ValueSource(strings = {"[0, 0, 10]", "{type: 'Random', maximum: [0, 0, 90]}"})
    void aCurveEditTakesNoStepAndOutlastsARestore(String rotation) {
        Simulation simulation = fading("0", rotation).after(10);
        SimulationSnapshot before = simulation.snapshot();
        Fixtures.run(simulation, 20);
        String edited = TraceWriter.frame(fading("3", rotation).after(30), 1);

        assertThat(TraceWriter.frame(simulation, 1)).isNotEqualTo(edited);
        assertThat(simulation.applyAppearanceEdit(fading("3", rotation).owner().project()))
                .isTrue();
        assertThat(TraceWriter.frame(simulation, 1)).isEqualTo(edited);
        simulation.restore(before);
        // Only the last two of a frame's steps do what drawing needs.
        IntStream.range(0, 3).forEach(_ -> simulation.advance(0.1, 1));
        assertThat(TraceWriter.frame(Fixtures.run(simulation, 2), 1)).isEqualTo(edited);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[0, 0, 10]", "{type: 'Random', maximum: [0, 0, 90]}"})
    void aCurveEditShowsWholeBetweenTwoSteps(String rotation) {
        Simulation edited = fading("0", rotation).owner().play();
        Simulation replayed = fading("3", rotation).owner().play();
        for (Simulation simulation : List.of(edited, replayed)) {
            simulation.keepPreviousStep();
            Fixtures.run(simulation, 20);
        }
        edited.applyAppearanceEdit(fading("3", rotation).owner().project());

        assertThat(widthsHalfAStepAgo(edited))
                .isNotEmpty()
                .zipSatisfy(
                        widthsHalfAStepAgo(replayed),
                        (found, wanted) -> assertThat(found).isCloseTo(wanted, within(1e-4f)));
    }

    private static List<Float> widthsHalfAStepAgo(Simulation simulation) {
        ParticleStore store = simulation.contents().stores().getFirst();
        ParticleBlock block = store.pool().blocks().getFirst();
        SingleParticle particle = new SingleParticle();
        try (StoreView shown = new StoreView().open(store, 0.5f)) {
            return IntStream.range(0, block.count())
                    .mapToObj(index -> {
                        shown.load(block, index, particle);
                        return particle.scale[0];
                    })
                    .toList();
        }
    }

    @Test
    void anEditToWhatAStepReadsIsNotAnAppearanceEdit() {
        Function<String, TestProject.EmitterBuilder> trailed =
                end -> fading(end, "[0, 0, 0]").with("trailConfiguration: {}");

        assertThat(trailed.apply("0")
                        .after(5)
                        .applyAppearanceEdit(trailed.apply("3").owner().project()))
                .isFalse();
        assertThat(fading("0", "[0, 0, 0]")
                        .after(5)
                        .applyAppearanceEdit(fading("0", "[0, 0, 0]")
                                .force("type: 'Drag'")
                                .owner()
                                .project()))
                .isFalse();
    }
}
