package mote.editor.playback;

import java.util.List;
import java.util.function.BooleanSupplier;
import mote.particle.Crew;
import org.jspecify.annotations.Nullable;

/**
 * The document's playhead and, while there is a rival, a second one that is kept at the same time. Both run even when
 * only one is drawn, so that flipping between them is instant.
 */
final class Playheads {
    private final Crew crew;
    private final Device device;
    private final Playhead document;
    private @Nullable Second second;

    /** A rival's playhead, and what its project was derived from. */
    private record Second(Rival rival, Version source, Version derived, Playhead head) {}

    Playheads(Cue cue, Crew crew, Device device) {
        this.device = device;
        this.crew = crew;
        document = new Playhead(cue, crew, device);
    }

    void follow(Cue cue, @Nullable Rival rival) {
        document.follow(cue);
        if (rival == null) {
            second = null;
            return;
        }
        Version source = new Version(cue.project(), cue.assets());
        Version derived = second != null && second.rival.equals(rival) && second.source.equals(source)
                ? second.derived
                : rival.derive().apply(source);
        Playhead head = second == null ? new Playhead(cue.of(derived), crew, device) : second.head;
        head.follow(cue.of(derived));
        head.keepUpWith(document);
        second = new Second(rival, source, derived, head);
    }

    /** Lets real time pass. Neither starts again before both have finished. */
    void pass(double seconds) {
        if (second == null) {
            document.pass(seconds);
        } else if (!isBehind()) {
            document.pass(seconds, Math.max(document.finishedAt(), second.head.finishedAt()));
            second.head.keepUpWith(document);
        }
    }

    void catchUp(BooleanSupplier allowed) {
        document.catchUp(allowed);
        if (second != null) {
            second.head.catchUp(allowed);
        }
    }

    boolean isBehind() {
        return document.isBehind() || (second != null && second.head.isBehind());
    }

    /** The id of the document's emitter that one of a playhead's stands for. */
    int originOf(Playhead head, int emitterId) {
        return second != null && head.equals(second.head)
                ? second.derived.origins().getOrDefault(emitterId, emitterId)
                : emitterId;
    }

    /** From left to right. */
    List<Playhead> shown(Showing showing) {
        Playhead other = second == null ? document : second.head;
        return switch (showing) {
            case DOCUMENT -> List.of(document);
            case RIVAL -> List.of(other);
            case BOTH -> List.of(document, other);
        };
    }
}
