package mote.lowering.costume;

import java.util.List;
import java.util.stream.DoubleStream;
import mote.lowering.fit.Act;
import mote.lowering.fit.Orientation;
import mote.lowering.fit.Outfit;
import mote.lowering.fit.Ramps;
import mote.lowering.fit.Traits;
import mote.lowering.order.Layer;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Print;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Vectors;
import mote.math.Floats;
import mote.math.Vec2;
import mote.project.Blend;
import mote.project.Facing;
import mote.project.Render;
import mote.spi.Rotation;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A sprite that faces the camera, turned and foreshortened as the project's camera would see the authored one. */
record SpriteCostume(Study study, Render.Sprite sprite, Frames frames, Cloth cloth) implements Costume {
    /** Layers, from which on particles can fade into others unnoticed. */
    private static final double THICK = 1.2;

    private static final int ACTS_OF_A_FLIPBOOK = 4;
    private static final int ACTS_OF_A_GROWTH = 3;
    /** The misfit of size beyond which acts are worth their extra particles. */
    private static final double ILL_FITTING = 0.11;
    /** Radians by which a heading may be off. */
    private static final double ASKEW = 0.15;
    /** The cosine above which a flat sprite needs no foreshortening, and so keeps its own roll. */
    private static final double FACE_ON = 0.95;

    @Override
    public int acts() {
        Cohort all = study.all();
        if (study.layers() < THICK
                || frames.isBlank()
                || all.typical().birth().isLasting()
                || cloth.ink().blend() == Blend.OPAQUE) {
            return 1;
        } else if (frames.tellAge()) {
            return ACTS_OF_A_FLIPBOOK;
        }
        return Ramps.fit(all::size, moment -> Floats.saturate(all.color(moment).a()))
                                        .misfit()
                                > ILL_FITTING
                        && study.crowd() >= ACTS_OF_A_GROWTH
                ? ACTS_OF_A_GROWTH
                : 1;
    }

    @Override
    public DoubleStream traits(Life life) {
        return sprite.facing() == Facing.VELOCITY ? Traits.of(life.direction(0.3), 1 / ASKEW) : DoubleStream.empty();
    }

    @Override
    public Outfit fit(Cohort cohort, Act act, Layer layer) {
        List<Swatch> swatches = frames.at(cohort, act.middle());
        boolean isPlain = frames.isBlank() && sprite.pivot().equals(new Vec2(0, 0));
        Ink ink = cloth.inkFor(frames.at(study.all(), Cloth.PRIME).getFirst(), act);
        int cell = isPlain
                ? 0
                : cloth.gallery()
                        .cells()
                        .place(swatches.stream()
                                .map(swatch -> new Print.Inked(swatch, ink, sprite.pivot()))
                                .toList());
        Vector3f stretch = new Vector3f(
                Print.Inked.margin(sprite.pivot().x()),
                Print.Inked.margin(sprite.pivot().y()),
                1);
        Vector3f axis = cloth.onScreen(Vectors.of(sprite.axis()).normalize());
        Vector3f up = switch (sprite.facing()) {
            case CAMERA -> null;
            case AXIS -> {
                stretch.y *= Floats.length(axis.x, axis.y, 0);
                yield axis;
            }
            case FLAT -> {
                float openness = Math.abs(Vectors.of(sprite.axis()).normalize().dot(cloth.toEye()));
                stretch.y *= openness > FACE_ON ? 1 : openness;
                yield openness > FACE_ON ? null : axis;
            }
            case VELOCITY -> {
                Vector3f travel = cloth.onScreen(cohort.centre(life -> life.heading(0.3)));
                double height = cohort.mean(life -> Math.abs(life.scale(0.3).y));
                stretch.y *=
                        height > 0 ? (float) (1 + sprite.stretch() * Floats.length(travel.x, travel.y, 0) / height) : 1;
                yield travel;
            }
        };
        return new Outfit(
                isPlain ? Outfit.PLAIN : Outfit.billboard(cloth.gallery().sheetId()),
                ink,
                cell,
                isPlain ? 1 : swatches.size(),
                up == null ? null : Orientation.fixed(rollTowards(up)),
                new Matrix3f().scaling(stretch),
                moment -> frames.fading(cohort.typical(), moment, act.middle())
                        * cloth.undissolved(cohort.typical(), moment),
                null,
                null);
    }

    private static Quaternionf rollTowards(Vector3f up) {
        return Vectors.of(new Rotation(0, 0, (float) Math.toDegrees(StrictMath.atan2(-up.x, up.y))));
    }
}
