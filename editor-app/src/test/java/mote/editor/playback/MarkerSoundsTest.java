package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import mote.editor.model.document.Document;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.Sound;
import mote.model.project.FileRef;
import mote.module.catalog.ModuleCatalog;
import org.junit.jupiter.api.Test;

class MarkerSoundsTest {
    private final Document document = new Document(ModuleCatalog.builtIn());
    private final PlaybackModel playback = new PlaybackModel(document);
    private final BooleanProperty muted = new SimpleBooleanProperty();
    private final List<String> heard = new ArrayList<>();

    @Test
    void aMarkerIsHeardEachTimeThatPlayingPassesItAndNeverWhileScrubbing() {
        document.assets()
                .set(new LoadedAssets(
                        Map.of(),
                        Map.of(),
                        Map.of("a.wav", new LoadResult<>(new Sound(new byte[0], new short[1], 1, 1), null, ""))));
        var _ = new MarkerSounds(document, playback, muted, new MarkerSounds.Speaker() {
            @Override
            public void play(Sound sound) {
                heard.add("play");
            }

            @Override
            public void stopAll() {
                heard.add("stop");
            }
        });

        assertThat(after(0.02, 0.4)).as("the marker at 0").containsExactly("play");
        assertThat(after(0.6, 0.9)).containsExactly("play");
        assertThat(after(0.01)).as("it has looped").containsExactly("play");
        muted.set(true);
        assertThat(after(0.7)).isEmpty();
        muted.set(false);
        playback.pauseAt(0.2);
        assertThat(after(0.2, 0.8)).containsOnly("stop");
    }

    private List<String> after(double... times) {
        for (double time : times) {
            playback.report(new PlaybackStatus(
                    playback.target().getValue().seek().serial(),
                    time,
                    false,
                    true,
                    Map.of(),
                    Map.of(),
                    List.of(),
                    List.of(),
                    Map.of(),
                    0,
                    Map.of(),
                    PlaybackStatus.Instance.NONE,
                    List.of(
                            new PlaybackStatus.SoundCue(0, new FileRef("a.wav")),
                            new PlaybackStatus.SoundCue(0.5, new FileRef("a.wav")))));
        }
        List<String> all = List.copyOf(heard);
        heard.clear();
        return all;
    }
}
