package mote.interop.confetti.render;

import java.util.stream.DoubleStream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.CohortFeatures;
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
record StreakRenderWriter(RenderMode.Sprite sprite, SpriteFrameChooser frames, RenderWriterContext source)
        implements RenderWriter {
    /** Length divided by width. */
    private static final double MIN_ASPECT = 2;
    /** Radians. Particles whose headings differ by less, such as rain, are served as well by one roll. */
    private static final double MIN_HEADING_SPREAD = 0.15;

    private static final int MAX_LEGS = 24;

    static boolean suits(EmitterAnalysis analysis, RenderMode.Sprite sprite) {
        Cohort all = analysis.all();
        return sprite.facing() == BillboardFacing.VELOCITY
                && analysis.source().emitter().trailConfiguration() == null
                && all.mean(recording -> Math.abs(recording.scale(0.3).y)
                                + sprite.stretch() * recording.heading(0.3).length())
                        > MIN_ASPECT * width(all)
                && all.spread(recording -> recording.direction(0.2))
                                + all.mean(recording ->
                                        recording.heading(0.2).normalize().distance(recording.direction(0.6)))
                        > MIN_HEADING_SPREAD;
    }

    @Override
    public DoubleStream features(ParticleRecording recording) {
        return DoubleStream.of(CohortFeatures.ofSize(recording));
    }

    @Override
    public CohortDrawSettings fit(Cohort cohort, LifeSegment segment, DrawLayer layer) {
        SourceImageFrame sourceFrame = frames.at(cohort, segment.middle()).getFirst();
        BlendConversion blendConversion = source.conversionFor(sourceFrame, segment);
        double height = cohort.mean(recording -> Math.abs(recording.scale(0.3).y));
        double speed = cohort.mean(recording -> recording.heading(0.3).length());
        int legs = Math.clamp(Math.round((sprite.stretch() + height / speed) / AuthoredEmitter.STEP), 1, MAX_LEGS);
        float width = JomlConversions.rounded(width(cohort) * blendConversion.widthFactor());
        PathStyle.Texture texture = frames.isBlank()
                ? null
                : new PathStyle.Texture(
                        source.generatedAssets().pathImage(new GeneratedImage.Converted(sourceFrame, blendConversion)),
                        null);
        // The spacing keeps a slow particle's trail as long as its sprite was.
        return CohortDrawSettings.invisible(
                blendConversion,
                new Trail(
                        0,
                        JomlConversions.rounded(height / legs),
                        null,
                        legs + 1,
                        PathStyleWriter.uniform(width, texture),
                        null),
                null);
    }

    private static double width(Cohort cohort) {
        return cohort.mean(recording -> Math.abs(recording.scale(0.3).x));
    }
}
