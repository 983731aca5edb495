package mote.lowering.fit;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import mote.format.Defaults;
import mote.lowering.picture.Ink;
import mote.project.Render;
import mote.project.Ribbon;
import mote.project.Trail;
import mote.schema.Records;
import mote.schema.Schema;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How a cohort is drawn.
 *
 * @param cell the first of the sheet's cells that its particles pick from, and {@code cells} how many there are
 * @param turn the rotation that all its particles have and keep, or null if each has its own
 * @param stretch multiplies their size
 * @param opacity multiplies theirs, by the moment
 * @param tilt turns their own rotation and spin
 */
public record Outfit(
        Render render,
        Ink ink,
        int cell,
        int cells,
        @Nullable Quaternionfc turn,
        Vector3fc stretch,
        DoubleUnaryOperator opacity,
        @Nullable Trail trail,
        @Nullable Ribbon ribbon,
        Quaternionfc tilt) {
    public static final Render PLAIN = billboard(null);

    public static Render billboard(@Nullable Integer sheetId) {
        return new Render.Billboard(
                Records.with(new Defaults(Schema.of(List.of())).of(Render.Sprite.class), "spriteSheetId", sheetId));
    }

    /** For particles that are not seen themselves, and at most draw a path. */
    public static Outfit unseen(Ink ink, @Nullable Trail trail, @Nullable Ribbon ribbon) {
        return new Outfit(
                PLAIN, ink, 0, 1, new Quaternionf(), new Vector3f(), _ -> 1, trail, ribbon, new Quaternionf());
    }

    public Outfit tilted(Quaternionfc plane) {
        return new Outfit(render, ink, cell, cells, turn, stretch, opacity, trail, ribbon, plane);
    }
}
