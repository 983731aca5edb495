package mote.bake.output;

/** A file beside a sheet, from which one engine cuts and plays it. */
interface EngineDescription {
    /** What takes the place of the sheet's extension. */
    String ending();

    /** Text near the start of the file, by which Mote knows that it may replace it. */
    String signature();

    String print(Sheet sheet);
}
