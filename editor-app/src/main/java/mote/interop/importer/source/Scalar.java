package mote.interop.importer.source;

import java.util.regex.Pattern;
import mote.base.json.JsonWriter;

/**
 * A number, a flag or a string, as a source spells it.
 *
 * @param line counted from 1; 0 if the source has no lines
 */
public record Scalar(String text, int line) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final int MAX_SHOWN = 40;

    /** Reads a finite number, perhaps with a decimal comma. The name is what an error calls it. */
    public double number(String name) {
        String digits = text.strip();
        if (digits.equalsIgnoreCase("true") || digits.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(digits) ? 1 : 0;
        }
        double value = NUMBER.matcher(digits).matches() ? Double.parseDouble(digits.replace(',', '.')) : Double.NaN;
        if (!Float.isFinite((float) value)) {
            throw new InvalidSourceException(name + " must be a finite number (found " + quoted() + ")", line);
        }
        return value;
    }

    /** Returns its start in quotes, for a message. */
    public String quoted() {
        return JsonWriter.quote(text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text);
    }
}
