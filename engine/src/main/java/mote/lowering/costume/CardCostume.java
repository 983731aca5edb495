package mote.lowering.costume;

import java.util.List;
import java.util.stream.DoubleStream;
import mote.asset.Triangles;
import mote.lowering.fit.Act;
import mote.lowering.fit.HeadingFit;
import mote.lowering.fit.Newborns;
import mote.lowering.fit.Orientation;
import mote.lowering.fit.Outfit;
import mote.lowering.order.Layer;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Models;
import mote.lowering.picture.Print;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Vectors;
import mote.lowering.verdict.Aspect;
import mote.project.Facing;
import mote.project.Library;
import mote.project.Render;
import org.joml.Matrix3f;
import org.joml.Quaternionf;

/**
 * A sprite as a mesh: one that must lie over other meshes, or that spins in a tilted plane. A mesh cannot turn to the
 * eye, so it faces the project's camera, and has further faces for when it is seen from the side or from behind.
 *
 * @param plain how it would be drawn as a sprite
 */
record CardCostume(SpriteCostume plain, Render.Sprite sprite, Frames frames, Cloth cloth) implements Costume {
    /** Radians by which a heading may be off. */
    private static final double ASKEW = 0.2;

    /** A sprite is rolled after it is foreshortened, so one that spins in a tilted plane has to be a mesh. */
    static boolean isNeeded(Study study, Render.Sprite sprite) {
        return sprite.facing() == Facing.FLAT
                && study.subject().project().plane() == null
                && study.all().mean(life -> Math.abs(life.birth().spin().z())) > 0;
    }

    static Costume of(SpriteCostume plain) {
        Cloth cloth = plain.cloth();
        if (plain.sprite().facing() == Facing.FLAT) {
            cloth.page()
                    .approximate(
                            Library.EMITTERS,
                            cloth.subject().asset().id(),
                            "renderConfiguration/configurationData/facing",
                            Aspect.FACING,
                            "it becomes a mesh that lies in its plane");
        }
        return new CardCostume(plain, plain.sprite(), plain.frames(), cloth);
    }

    @Override
    public int acts() {
        return plain.acts();
    }

    @Override
    public boolean replacesStreaks() {
        return StreakCostume.suits(cloth.study(), sprite);
    }

    /** A mesh has one picture, so it takes several cohorts to show several frames. */
    @Override
    public DoubleStream traits(Life life) {
        return DoubleStream.concat(
                DoubleStream.of(3 * variant(life)),
                sprite.facing() == Facing.VELOCITY ? HeadingFit.traits(life, ASKEW) : DoubleStream.empty());
    }

    @Override
    public Outfit fit(Cohort cohort, Act act, Layer layer) {
        List<Swatch> swatches = frames.at(cohort, act.middle());
        Swatch swatch = swatches.get(variant(cohort.typical()) % swatches.size());
        Ink ink = cloth.inkFor(frames.at(cloth.study().all(), Cloth.PRIME).getFirst(), act);
        float longer = 1;
        float wider = 1;
        if (sprite.facing() == Facing.VELOCITY) {
            double height = cohort.mean(life -> Math.abs(life.scale(Cloth.PRIME).y));
            double speed = cohort.mean(
                    life -> (life.heading(0.2).length() + life.heading(0.7).length()) / 2);
            longer = height > 0 ? (float) (1 + sprite.stretch() * speed / height) : 1;
            wider = ink.halo();
        }
        return new Outfit(
                cloth.gallery()
                        .mesh(
                                model(),
                                frames.isBlank() ? null : cloth.gallery().skin(new Print.Inked(swatch, ink)),
                                layer),
                ink,
                0,
                1,
                orientation(cohort),
                // Its further faces are as wide as the first.
                new Matrix3f(wider, 0, wider, 0, longer, 0, 0, 0, 0),
                moment -> frames.fading(cohort.typical(), moment, act.middle())
                        * cloth.undissolved(cohort.typical(), moment),
                null,
                null);
    }

    /**
     * Of three faces, only the first shows within 30° of its front. What turns as it flies has no front, and is a
     * cross.
     */
    private Triangles model() {
        Triangles card = Models.card(sprite.pivot());
        return switch (sprite.facing()) {
            case CAMERA, AXIS -> Models.around(card, 3);
            case VELOCITY -> Models.around(card, 4);
            case FLAT -> Models.twoSided(card);
        };
    }

    private Orientation orientation(Cohort cohort) {
        float spinFactor = Newborns.spinFactor(cloth.subject().emitter());
        return switch (sprite.facing()) {
            case CAMERA ->
                Orientation.rollingIn(Vectors.cameraOf(cloth.subject().project()), spinFactor);
            case FLAT -> Orientation.rollingIn(Vectors.lyingAcross(Vectors.of(sprite.axis())), spinFactor);
            case AXIS -> Orientation.fixed(Vectors.standingAlong(Vectors.of(sprite.axis()), cloth.toEye()));
            case VELOCITY -> {
                HeadingFit heading = HeadingFit.of(cohort);
                Quaternionf start = Vectors.standingAlong(heading.start(), cloth.toEye());
                yield new Orientation(_ -> start, _ -> heading.spin());
            }
        };
    }

    /**
     * Which of the frames that differ from particle to particle it shows. Its place is as good as a roll of the dice.
     */
    private int variant(Life life) {
        return sprite.randomStartFrame() && !frames.isBlank()
                ? Math.floorMod(Float.floatToIntBits(life.place(Cloth.PRIME).length()), Frames.MOST_POSES)
                : 0;
    }
}
