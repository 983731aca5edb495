package mote.interop.confetti.render;

import java.util.stream.DoubleStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.analysis.SourceEmitter;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.asset.SourceFrame;
import mote.interop.confetti.fit.CohortFeatures;
import mote.interop.confetti.fit.CohortRendering;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.order.DrawLayer;
import mote.model.project.BillboardFacing;
import mote.model.project.PathStyle;
import mote.model.project.RenderMode;
import mote.model.project.Trail;

/**
 * Writes a short trail for a sprite that is stretched along its velocity. Unlike a sprite, a trail follows its
 * particle's direction.
 */
record StreakRenderWriter(RenderMode.Sprite sprite, SpriteFrames frames, RenderSource source) implements RenderWriter {
    /** Length divided by width. */
    private static final double SLENDER = 2;
    /** Radians. Particles whose headings differ by less, such as rain, are served as well by one roll. */
    private static final double SCATTERED = 0.15;

    private static final int MAX_LEGS = 24;

    static boolean suits(EmitterAnalysis analysis, RenderMode.Sprite sprite) {
        Cohort all = analysis.all();
        return sprite.facing() == BillboardFacing.VELOCITY
                && analysis.source().emitter().trailConfiguration() == null
                && all.mean(recording -> Math.abs(recording.scale(0.3).y)
                                + sprite.stretch() * recording.heading(0.3).length())
                        > SLENDER * width(all)
                && all.spread(particleRecording -> particleRecording.direction(0.2))
                                + all.mean(life -> life.heading(0.2).normalize().distance(life.direction(0.6)))
                        > SCATTERED;
    }

    @Override
    public DoubleStream traits(ParticleRecording recording) {
        return DoubleStream.of(CohortFeatures.ofSize(recording));
    }

    @Override
    public CohortRendering fit(Cohort cohort, LifeSegment segment, DrawLayer layer) {
        SourceFrame sourceFrame = frames.at(cohort, segment.middle()).getFirst();
        BlendConversion blendConversion = source.inkFor(sourceFrame, segment);
        double height = cohort.mean(recording -> Math.abs(recording.scale(0.3).y));
        double speed =
                cohort.mean(particleRecording -> particleRecording.heading(0.3).length());
        int legs = Math.clamp(Math.round((sprite.stretch() + height / speed) / SourceEmitter.STEP), 1, MAX_LEGS);
        float width = JomlConversions.rounded(width(cohort) * blendConversion.halo());
        PathStyle.Texture texture = frames.isBlank()
                ? null
                : new PathStyle.Texture(
                        source.generatedAssets().pathImage(new GeneratedImage.Inked(sourceFrame, blendConversion)),
                        null);
        // The spacing keeps a slow particle's trail as long as its sprite was.
        return CohortRendering.unseen(
                blendConversion,
                new Trail(
                        0,
                        JomlConversions.rounded(height / legs),
                        null,
                        legs + 1,
                        PathStyleWriter.even(width, texture),
                        null),
                null);
    }

    private static double width(Cohort cohort) {
        return cohort.mean(recording -> Math.abs(recording.scale(0.3).x));
    }
}
