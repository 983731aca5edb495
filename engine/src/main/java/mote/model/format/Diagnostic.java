package mote.model.format;

import java.util.Locale;
import mote.base.json.TextPosition;
import mote.base.problem.Severity;
import org.jspecify.annotations.Nullable;

/** A problem as a compiler would print it. The position is null if it concerns the whole file. */
public record Diagnostic(String file, @Nullable TextPosition position, Severity severity, String message) {
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        String location = position == null ? file : file + ":" + position.line() + ":" + position.column();
        return location + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
