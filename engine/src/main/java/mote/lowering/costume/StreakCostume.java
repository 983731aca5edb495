package mote.lowering.costume;

import java.util.stream.DoubleStream;
import mote.lowering.fit.Act;
import mote.lowering.fit.Outfit;
import mote.lowering.fit.Traits;
import mote.lowering.order.Layer;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Print;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.project.Facing;
import mote.project.PathStyle;
import mote.project.Render;
import mote.project.Trail;

/** A short trail for a sprite that is drawn out along its velocity. Unlike a sprite, it turns as its particle does. */
record StreakCostume(Render.Sprite sprite, Frames frames, Cloth cloth) implements Costume {
    /** Times longer than wide. */
    private static final double SLENDER = 2;
    /** Radians. Particles whose headings differ by less, such as rain, are served as well by one roll. */
    private static final double SCATTERED = 0.15;

    private static final int MOST_LEGS = 24;

    static boolean suits(Study study, Render.Sprite sprite) {
        Cohort all = study.all();
        return sprite.facing() == Facing.VELOCITY
                && study.subject().emitter().trailConfiguration() == null
                && all.mean(life -> Math.abs(life.scale(0.3).y)
                                + sprite.stretch() * life.heading(0.3).length())
                        > SLENDER * width(all)
                && all.spread(life -> life.direction(0.2))
                                + all.mean(life -> life.heading(0.2).normalize().distance(life.direction(0.6)))
                        > SCATTERED;
    }

    @Override
    public DoubleStream traits(Life life) {
        return DoubleStream.of(Traits.ofSize(life));
    }

    @Override
    public Outfit fit(Cohort cohort, Act act, Layer layer) {
        Swatch swatch = frames.at(cohort, act.middle()).getFirst();
        Ink ink = cloth.inkFor(swatch, act);
        double height = cohort.mean(life -> Math.abs(life.scale(0.3).y));
        double speed = cohort.mean(life -> life.heading(0.3).length());
        int legs = Math.clamp(Math.round((sprite.stretch() + height / speed) / Subject.STEP), 1, MOST_LEGS);
        float width = Vectors.rounded(width(cohort) * ink.halo());
        PathStyle.Texture texture = frames.isBlank()
                ? null
                : new PathStyle.Texture(cloth.gallery().pathImage(new Print.Inked(swatch, ink)), null);
        // The spacing keeps a slow particle's trail as long as its sprite was.
        return Outfit.unseen(
                ink,
                new Trail(0, Vectors.rounded(height / legs), null, legs + 1, PathCostume.even(width, texture), null),
                null);
    }

    private static double width(Cohort cohort) {
        return cohort.mean(life -> Math.abs(life.scale(0.3).x));
    }
}
