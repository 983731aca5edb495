package mote.editor.gizmo;

/** What the gizmo does. */
enum Tool {
    MOVE("Move", "W"),
    ROTATE("Rotate", "E"),
    SCALE("Scale", "R"),
    NONE("Hide the gizmo and outlines", "Q");

    final String label;
    final String key;

    Tool(String label, String key) {
        this.label = label;
        this.key = key;
    }

    boolean suits(Figure figure) {
        return switch (this) {
            case MOVE -> figure.position != null;
            case ROTATE -> figure.facing != null;
            case SCALE -> figure.kind == Figure.Kind.EMITTER || figure.growth != null || !figure.sizes.isEmpty();
            case NONE -> false;
        };
    }

    /** Why it does not suit a figure. */
    String excuse(Figure figure) {
        return switch (this) {
            case MOVE -> figure.spots.isEmpty() ? "is the same everywhere" : "is moved by its points";
            case ROTATE ->
                figure.kind == Figure.Kind.EMITTER
                        ? "is a Confetti emitter, which rotation does not turn"
                        : "faces no way";
            case SCALE, NONE -> "has no size";
        };
    }
}
