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
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * How a cohort is drawn.
 *
 * @param cell the first of the sheet's cells that its particles pick from, and {@code cells} how many there are
 * @param orientation null if its particles keep their own rotation and spin
 * @param stretch turns their size into the one that is written
 * @param opacity multiplies theirs, by the moment
 */
public record Outfit(
        Render render,
        Ink ink,
        int cell,
        int cells,
        @Nullable Orientation orientation,
        Matrix3fc stretch,
        DoubleUnaryOperator opacity,
        @Nullable Trail trail,
        @Nullable Ribbon ribbon) {
    public static final Render PLAIN = billboard(null);

    public static Render billboard(@Nullable Integer sheetId) {
        return new Render.Billboard(
                Records.with(new Defaults(Schema.of(List.of())).of(Render.Sprite.class), "spriteSheetId", sheetId));
    }

    /** For particles that are not seen themselves, and at most draw a path. */
    public static Outfit unseen(Ink ink, @Nullable Trail trail, @Nullable Ribbon ribbon) {
        return new Outfit(
                PLAIN, ink, 0, 1, Orientation.fixed(new Quaternionf()), new Matrix3f().zero(), _ -> 1, trail, ribbon);
    }

    boolean isSeen() {
        return !stretch.equals(new Matrix3f().zero(), 0);
    }
}
