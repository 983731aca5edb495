package mote.base.problem;

import mote.base.json.JsonPath;
import mote.base.json.TextPosition;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning about an effect.
 *
 * @param message the cause and, where there is one, the fix; it starts in lower case and has no full stop
 * @param position the position in the text, for a problem that is in no value and so has no path of its own
 */
public record Problem(
        Level level,
        JsonPath address,
        String message,
        @Nullable TextPosition position) {
    public Problem(Level level, JsonPath address, String message) {
        this(level, address, message, null);
    }

    /** How severe a problem is for each target runtime. */
    public enum Level {
        ERROR(Severity.ERROR, Severity.ERROR),
        WARNING(Severity.WARNING, Severity.WARNING),
        /** Mote works around it, though perhaps not as the artist meant. */
        WARNING_BUT_FATAL_IN_CONFETTI(Severity.WARNING, Severity.ERROR),
        FATAL_IN_CONFETTI(Severity.NONE, Severity.ERROR),
        WARNING_IN_CONFETTI(Severity.NONE, Severity.WARNING);

        private final Severity inMote;
        private final Severity inConfetti;

        Level(Severity inMote, Severity inConfetti) {
            this.inMote = inMote;
            this.inConfetti = inConfetti;
        }
    }

    public Severity severity(TargetRuntime runtime) {
        return runtime == TargetRuntime.MOTE ? level.inMote : level.inConfetti;
    }
}
