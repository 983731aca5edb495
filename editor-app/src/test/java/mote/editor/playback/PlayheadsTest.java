package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.json.Address;
import mote.particle.Crew;
import mote.project.Library;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PlayheadsTest {
    private final Document document = new Document(Catalog.builtIn());
    private final Transport transport = new Transport(document);
    private final Playheads heads = new Playheads(transport.cue().getValue(), Crew.SOLO, Device.NONE);
    private int derivations;

    private final Rival doubled = new Rival("Doubled", version -> {
        derivations++;
        Draft draft = new Draft(document.schema(), version.project());
        draft.set(new AssetKey(Library.PATTERNS, 0), "rate", 120f);
        return new Version(draft.project(), version.assets());
    });

    @Test
    void aRivalJoinsAtThePlayheadAndGoesBackWithIt() {
        follow(null);
        play(60);
        follow(doubled);
        assertThat(status(Showing.RIVAL).time())
                .isEqualTo(status(Showing.DOCUMENT).time())
                .isPositive();
        assertThat(status(Showing.RIVAL).particleCount())
                .isCloseTo(2 * status(Showing.DOCUMENT).particleCount(), within(1));

        transport.seek(0.25);
        follow(doubled);
        assertThat(status(Showing.RIVAL).particleCount()).isCloseTo(30, within(1));
    }

    @Test
    void aRivalIsDerivedAgainOnlyAfterAnEdit() {
        follow(doubled);
        transport.seek(1);
        follow(doubled);
        assertThat(derivations).isEqualTo(1);

        document.edit("Re-roll", draft -> draft.set(Address.parse("seed"), 7L));
        follow(doubled);
        assertThat(derivations).isEqualTo(2);
    }

    @Test
    void theShorterOfTheTwoWaitsForTheLonger() {
        Version longer = new Version(document.project(), Assets.NONE);
        document.edit(
                "Shorten", draft -> draft.set(AssetKey.effect(0), "emitterSpawnContexts/0/timeRange/duration", 0.1f));
        follow(new Rival("Before", _ -> longer));
        play(4 * 60);

        assertThat(status(Showing.DOCUMENT).particleCount()).isZero();
        assertThat(status(Showing.RIVAL).time()).isCloseTo(4, within(1e-6));
    }

    private void follow(@Nullable Rival rival) {
        heads.follow(transport.cue().getValue(), rival);
        heads.catchUp(() -> true);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            heads.pass(1.0 / 60);
            heads.catchUp(() -> true);
        }
    }

    private Status status(Showing showing) {
        return heads.shown(showing).getFirst().status(true, heads.isBehind());
    }
}
