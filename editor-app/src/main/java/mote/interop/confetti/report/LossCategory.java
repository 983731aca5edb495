package mote.interop.confetti.report;

/** What a viewer would say has changed, most visible first. Losses are grouped by it. */
public enum LossCategory {
    BLENDING(
            "blending",
            "Confetti has only alpha blending, so colours and textures are converted, and highlights are dimmer"),
    DRAW_ORDER(
            "draw order",
            "Confetti has no depth or sorting, so what lies on top is fixed, as the project's camera sees it"),
    TEXTURES("texturing", "textures and materials are baked into still images, and each particle holds one frame"),
    MESHES("mesh shading", "meshes are written as plain models, with their lighting baked in"),
    FACING(
            "orientation",
            "particles spin steadily, and sprites are rotated and foreshortened for the project's camera"),
    MOVEMENT("movement", "particles follow the average path of their group, under forces that stay where they start"),
    PATHS("the shape of trails", "trails and ribbons taper straight, with their colours sampled"),
    OVER_LIFE("change over life", "colours become palettes for groups of like particles, and sizes straight ramps"),
    TIMING("timing", "loops cannot be stopped, prewarming is a burst or nothing, and spawns may be a few steps off"),
    CONTROL("control by the game", "parameters are fixed at their defaults, and the file sets nothing in the game"),
    RANDOMNESS("randomness", "Confetti uses other random numbers, and new particles pick from values baked into sets");

    private final String title;
    private final String summary;

    LossCategory(String title, String summary) {
        this.title = title;
        this.summary = summary;
    }

    String title() {
        return title;
    }

    /** The text that replaces the notes of several losses. */
    String summary() {
        return summary;
    }
}
