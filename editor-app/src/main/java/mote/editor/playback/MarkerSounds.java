package mote.editor.playback;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import mote.editor.model.document.Document;
import mote.model.asset.Sound;

/** Plays the sound of each marker that the playhead passes while it is playing. Scrubbing is silent. */
public final class MarkerSounds {
    /** In seconds. A marker at the very time that playing starts from is heard. */
    private static final double EPSILON = 1e-6;

    private final Document document;
    private final PlaybackModel playback;
    private final ObservableValue<Boolean> muted;
    private final Speaker speaker;

    /** The playhead's time up to which markers have been passed. */
    private double passed = -EPSILON;

    /** What makes the noise. Neither method may wait for it. */
    public interface Speaker {
        void play(Sound sound);

        void stopAll();
    }

    public MarkerSounds(Document document, PlaybackModel playback, ObservableValue<Boolean> muted, Speaker speaker) {
        this.document = document;
        this.playback = playback;
        this.muted = muted;
        this.speaker = speaker;
        playback.target().subscribe((before, now) -> {
            if (!now.seek().equals(before.seek())) {
                passed = now.seek().time() - EPSILON;
            }
            if (!now.seek().equals(before.seek()) || (before.playing() && !now.playing())) {
                speaker.stopAll();
            }
        });
        playback.status().subscribe((_, status) -> advance(status));
    }

    private void advance(PlaybackStatus status) {
        DesiredSimulationState target = playback.target().getValue();
        if (!target.playing() || status.seek() != target.seek().serial()) {
            return;
        }
        boolean hasLooped = status.time() < passed;
        double from = hasLooped ? (target.loop() == null ? 0 : target.loop().start()) - EPSILON : passed;
        passed = status.time();
        status.sounds().stream()
                .filter(cue -> !muted.getValue() && cue.time() > from && cue.time() <= status.time())
                .flatMap(cue -> Stream.ofNullable(
                        document.assets().get().sound(cue.sound()).content()))
                .forEach(speaker::play);
    }
}
