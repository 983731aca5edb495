package mote.interop.importer.build;

/**
 * Something of a source that the project approximates or lacks.
 *
 * @param emitter its name, or empty if the loss is the whole file's
 */
public record ImportLoss(Impact impact, String emitter, String message) {
    /** How much it shows, most first. */
    public enum Impact {
        MAJOR,
        MINOR,
        /** A field that the importer has no ruling on. */
        UNKNOWN,
        SLIGHT
    }
}
