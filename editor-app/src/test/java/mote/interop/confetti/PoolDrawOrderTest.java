package mote.interop.confetti;

import static mote.interop.confetti.Exports.reread;
import static mote.interop.confetti.Exports.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoolDrawOrderTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();

    @ParameterizedTest
    @ValueSource(ints = {3, 13, 14, 40})
    void poolsAreDrawnInTheAuthoredOrderWhenEverTheyStart(int count) {
        TestProject rig = new TestProject();
        IntStream.range(0, count)
                .forEach(id -> rig.emitter(id)
                        .with("shading: {drawOrder: " + -id + "}")
                        .launched("timeRange: {spawnTime: " + (id % 3) * 0.1 + "}"));
        LoweredProject lowered = ConfettiLowering.toConfetti(SCHEMA, rig.project(), rig.assets());
        assertThat(drawn(Fixtures.run(Fixtures.playing(reread(lowered)), 30), lowered))
                .hasSize(count)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void fourTimesTheEffectsAreFourTimesTheFile() {
        LoweredProject few = lower(effects(PoolDrawOrder.POOL_SETS));
        LoweredProject many = lower(effects(4 * PoolDrawOrder.POOL_SETS));

        assertThat(text(many).length()).isLessThan((int) (4.4 * text(few).length()));
        assertThat(few.losses()).noneMatch(loss -> loss.note().contains("mingle"));
        assertThat(many.losses()).anyMatch(loss -> loss.note().contains("mingle"));
    }

    @Test
    void effectsThatSharePoolsKeepTheirOwnOrderWhicheverPlayedFirst() {
        LoweredProject lowered = lower(effects(3 * PoolDrawOrder.POOL_SETS));
        Simulation simulation = new Simulation(reread(lowered), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        List<Integer> played = List.of(23, 3, 14, 0, 13);
        for (int effect : played) {
            simulation.play(effect, 0);
            Fixtures.run(simulation, 20);
        }

        assertThat(played)
                .allSatisfy(effect -> assertThat(drawn(simulation, lowered))
                        .filteredOn(origin -> origin / 3 == effect)
                        .containsExactly(3 * effect + 1, 3 * effect + 2, 3 * effect));
        assertThat(drawn(simulation, lowered))
                .as("a higher draw order is over every effect")
                .map(origin -> origin % 3 == 0)
                .isSorted();
    }

    /**
     * Effect n has the emitters from 3n on. The first of the three has a higher draw order, and the last starts late.
     */
    private static Project effects(int count) {
        TestProject rig = new TestProject();
        for (int id = 0; id < 3 * count; id++) {
            rig.emitter(id)
                    .initial("position", "[" + id + ", 0, 0]")
                    .with("shading: {drawOrder: " + (id % 3 == 0 ? 1 : 0) + "}")
                    .launched("timeRange: {spawnTime: " + (id % 3 == 2 ? 0.1 : 0) + "}");
        }
        Project project = rig.project();
        Effect all = project.assets().particleEffectDescriptors().getFirst().value();
        List<Asset<Effect>> effects = IntStream.range(0, count)
                .mapToObj(id -> Asset.of(
                        id,
                        "",
                        RecordCopies.with(
                                all,
                                "emitterSpawnContexts",
                                all.emitterSpawnContexts().subList(3 * id, 3 * id + 3))))
                .toList();
        return RecordCopies.with(project, "assets", RecordCopies.with(project.assets(), AssetLibrary.EFFECTS, effects));
    }

    /** The authored emitters that have particles, from the bottom up. */
    private static List<Integer> drawn(Simulation simulation, LoweredProject lowered) {
        List<Integer> drawn = new ArrayList<>();
        simulation
                .contents()
                .confettiWorlds()
                .getFirst()
                .pools()
                .forEach(pool -> pool.forEachRun(
                        (emitter, _, _, _) -> drawn.add(lowered.origins().get(emitter.id()))));
        return drawn;
    }

    private static LoweredProject lower(Project project) {
        return ConfettiLowering.toConfetti(SCHEMA, project, LoadedAssets.NONE);
    }
}
