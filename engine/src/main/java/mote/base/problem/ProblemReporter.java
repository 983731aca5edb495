package mote.base.problem;

import java.util.function.Consumer;
import mote.base.json.JsonPath;
import mote.spi.Vec3;

/** Receives the problems that a {@link SelfValidating} record finds in its own properties. */
public final class ProblemReporter {
    private final JsonPath record;
    private final Consumer<Problem> sink;

    public ProblemReporter(JsonPath record, Consumer<Problem> sink) {
        this.record = record;
        this.sink = sink;
    }

    /** Reports on a property. The message follows the property's key, as in "radius must be above 0". */
    public void add(Problem.Level level, String key, String message) {
        sink.accept(new Problem(level, record.then(key), key + " " + message));
    }

    /** Reports on a place within the record, with a whole message. */
    public void addAt(Problem.Level level, JsonPath path, String message) {
        sink.accept(new Problem(level, record.then(path), message));
    }

    public void warn(String key, String message) {
        add(Problem.Level.WARNING, key, message);
    }

    public void checkDirection(String key, Vec3 direction) {
        if (direction.length() == 0) {
            warn(key, "is zero, which makes particles NaN and hides them; give it a direction");
        }
    }

    public void checkOrder(String minimumKey, float minimum, String maximumKey, float maximum) {
        if (minimum > maximum) {
            add(
                    Problem.Level.WARNING_IN_CONFETTI,
                    minimumKey,
                    "is above " + maximumKey + ", which aborts a checked build of Confetti; swap them");
        }
    }

    /** Checks a number that is used as the random range from its negative to itself. */
    public void checkSpread(String key, float spread) {
        if (spread < 0) {
            add(
                    Problem.Level.WARNING_IN_CONFETTI,
                    key,
                    "is negative, which aborts a checked build of Confetti; drop the sign");
        }
    }
}
