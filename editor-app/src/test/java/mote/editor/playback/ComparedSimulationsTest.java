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
    private final PlaybackControls transport = new PlaybackControls(document);
    private final ComparedSimulations heads =
            new ComparedSimulations(transport.target().getValue(), WorkerPool.SOLO, GpuSimulationHost.NONE);
    private int derivations;

    private final ComparisonSource doubled = new ComparisonSource("Doubled", version -> {
        derivations++;
        ProjectDraft draft = new ProjectDraft(document.schema(), version.project());
        draft.set(new AssetKey(AssetLibrary.PATTERNS, 0), "rate", 120f);
        return new PlayableProject(draft.project(), version.assets());
    });

    @Test
    void aRivalJoinsAtThePlayheadAndGoesBackWithIt() {
        follow(null);
        play(60);
        follow(doubled);
        assertThat(status(ComparisonMode.RIVAL).time())
                .isEqualTo(status(ComparisonMode.DOCUMENT).time())
                .isPositive();
        assertThat(status(ComparisonMode.RIVAL).particleCount())
                .isCloseTo(2 * status(ComparisonMode.DOCUMENT).particleCount(), within(1));

        transport.seek(0.25);
        follow(doubled);
        assertThat(status(ComparisonMode.RIVAL).particleCount()).isCloseTo(30, within(1));
    }

    @Test
    void aRivalIsDerivedAgainOnlyAfterAnEdit() {
        follow(doubled);
        transport.seek(1);
        follow(doubled);
        assertThat(derivations).isEqualTo(1);

        document.edit("Randomise seed", draft -> draft.set(JsonPath.parse("seed"), 7L));
        follow(doubled);
        assertThat(derivations).isEqualTo(2);
    }

    @Test
    void theShorterOfTheTwoWaitsForTheLonger() {
        PlayableProject longer = new PlayableProject(document.project(), LoadedAssets.NONE);
        document.edit(
                "Shorten", draft -> draft.set(AssetKey.effect(0), "emitterSpawnContexts/0/timeRange/duration", 0.1f));
        follow(new ComparisonSource("Before", _ -> longer));
        play(4 * 60);

        assertThat(status(ComparisonMode.DOCUMENT).particleCount()).isZero();
        assertThat(status(ComparisonMode.RIVAL).time()).isCloseTo(4, within(1e-6));
    }

    private void follow(@Nullable ComparisonSource rival) {
        heads.follow(transport.target().getValue(), rival);
        heads.catchUp(() -> true);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            heads.pass(1.0 / 60);
            heads.catchUp(() -> true);
        }
    }

    private PlaybackStatus status(ComparisonMode mode) {
        return heads.shown(mode).getFirst().status(true, heads.isBehind());
    }
}
