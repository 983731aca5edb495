package mote.editor.viewport.gizmo;

/** What the gizmo does. */
enum GizmoMode {
    MOVE("Move", "W"),
    ROTATE("Rotate", "E"),
    SCALE("Scale", "R"),
    NONE("Hide the gizmo and outlines", "Q");

    final String label;
    final String key;

    GizmoMode(String label, String key) {
        this.label = label;
        this.key = key;
    }

    boolean appliesTo(GizmoTarget target) {
        return switch (this) {
            case MOVE -> target.position != null;
            case ROTATE -> target.orientation != null;
            case SCALE ->
                target.kind == GizmoTarget.Kind.EMITTER
                        || target.keyframeScale != null
                        || !target.scaledProperties.isEmpty();
            case NONE -> false;
        };
    }

    /** Why this mode does not apply to a target, in words that follow its name. */
    String whyNotApplicable(GizmoTarget target) {
        return switch (this) {
            case MOVE -> target.pointHandles.isEmpty() ? "is the same everywhere" : "is moved by its points";
            case ROTATE ->
                target.kind == GizmoTarget.Kind.EMITTER
                        ? "is a Confetti emitter, which ignores rotation"
                        : "has no direction";
            case SCALE, NONE -> "has no size";
        };
    }
}
