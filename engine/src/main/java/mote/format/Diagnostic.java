package mote.format;

import java.util.Locale;
import mote.json.Position;
import mote.problem.Severity;
import org.jspecify.annotations.Nullable;

/** A problem as a compiler would print it. The position is null when the whole file is at fault. */
public record Diagnostic(String file, @Nullable Position position, Severity severity, String message) {
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        String place = position == null ? file : file + ":" + position.line() + ":" + position.column();
        return place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
