package mote.bake.output;

/** The cells of a sheet, which run in rows from the top left. */
public record SheetGrid(int columns, int rows) {
    /** Up to this many frames make one row, which has no empty cell. */
    private static final int MAX_STRIP = 16;

    public int cells() {
        return columns * rows;
    }

    /** One that holds a number of frames for each direction. */
    static SheetGrid holding(int frames, int directions) {
        int columns = frames <= MAX_STRIP ? frames : (int) Math.ceil(Math.sqrt(frames));
        return new SheetGrid(columns, directions * Math.ceilDiv(frames, columns));
    }
}
