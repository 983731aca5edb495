package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ComparedSimulationsTest {
    private final Document document = new Document(ModuleCatalog.builtIn());
    private final PlaybackModel playback = new PlaybackModel(document);
    private final ComparedSimulations simulations =
            new ComparedSimulations(playback.target().getValue(), WorkerPool.SINGLE_THREADED, GpuSimulationHost.NONE);
    private int derivations;

    private final ComparisonSource doubled = new ComparisonSource("Doubled", version -> {
        derivations++;
        ProjectDraft draft = new ProjectDraft(document.schema(), version.project());
        draft.set(new AssetKey(AssetLibrary.PATTERNS, 0), "rate", 120f);
        return new PlayableProject(draft.project(), version.assets());
    });

    @Test
    void aComparedSimulationJoinsAtThePlayheadAndSeeksWithIt() {
        compareWith(null);
        play(60);
        compareWith(doubled);
        assertThat(status(ComparisonMode.COMPARED).time())
                .isEqualTo(status(ComparisonMode.DOCUMENT).time())
                .isPositive();
        assertThat(status(ComparisonMode.COMPARED).particleCount())
                .isCloseTo(2 * status(ComparisonMode.DOCUMENT).particleCount(), within(1));

        playback.seek(0.25);
        compareWith(doubled);
        assertThat(status(ComparisonMode.COMPARED).particleCount()).isCloseTo(30, within(1));
    }

    @Test
    void aComparedProjectIsDerivedAgainOnlyAfterAnEdit() {
        compareWith(doubled);
        playback.seek(1);
        compareWith(doubled);
        assertThat(derivations).isEqualTo(1);

        document.edit("Randomise seed", draft -> draft.set(JsonPath.parse("seed"), 7L));
        compareWith(doubled);
        assertThat(derivations).isEqualTo(2);
    }

    @Test
    void theShorterOfTheTwoWaitsForTheLonger() {
        PlayableProject longer = new PlayableProject(document.project(), LoadedAssets.NONE);
        document.edit(
                "Shorten", draft -> draft.set(AssetKey.effect(0), "emitterSpawnContexts/0/timeRange/duration", 0.1f));
        compareWith(new ComparisonSource("Before", _ -> longer));
        play(4 * 60);

        assertThat(status(ComparisonMode.DOCUMENT).particleCount()).isZero();
        assertThat(status(ComparisonMode.COMPARED).time()).isCloseTo(4, within(1e-6));
    }

    private void compareWith(@Nullable ComparisonSource source) {
        simulations.setTarget(playback.target().getValue(), source);
        simulations.catchUp(() -> true);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            simulations.advance(1.0 / 60);
            simulations.catchUp(() -> true);
        }
    }

    private PlaybackStatus status(ComparisonMode mode) {
        return simulations.shown(mode).getFirst().status(true, simulations.isBehind());
    }
}
