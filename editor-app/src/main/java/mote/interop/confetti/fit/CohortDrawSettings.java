package mote.interop.confetti.fit;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import mote.interop.confetti.asset.BlendConversion;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.format.DefaultValues;
import mote.model.project.RenderMode;
import mote.model.project.Ribbon;
import mote.model.project.Trail;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * How a cohort is drawn.
 *
 * @param cell the first of the sheet's cells that its particles pick from, and {@code cells} how many there are
 * @param orientation null if its particles keep their own rotation and spin
 * @param stretch maps their size to the one that is written
 * @param opacity a factor on theirs, over life
 */
public record CohortDrawSettings(
        RenderMode render,
        BlendConversion blendConversion,
        int cell,
        int cells,
        @Nullable RotationFit orientation,
        Matrix3fc stretch,
        DoubleUnaryOperator opacity,
        @Nullable Trail trail,
        @Nullable Ribbon ribbon) {
    public static final RenderMode PLAIN = billboard(null);

    public static RenderMode billboard(@Nullable Integer sheetId) {
        return new RenderMode.Billboard(RecordCopies.with(
                new DefaultValues(Schema.of(List.of())).of(RenderMode.Sprite.class), "spriteSheetId", sheetId));
    }

    /** For particles that are invisible themselves, and at most draw a trail or ribbon. */
    public static CohortDrawSettings invisible(
            BlendConversion blendConversion, @Nullable Trail trail, @Nullable Ribbon ribbon) {
        return new CohortDrawSettings(
                PLAIN,
                blendConversion,
                0,
                1,
                RotationFit.fixed(new Quaternionf()),
                new Matrix3f().zero(),
                _ -> 1,
                trail,
                ribbon);
    }

    boolean isVisible() {
        return !stretch.equals(new Matrix3f().zero(), 0);
    }
}
