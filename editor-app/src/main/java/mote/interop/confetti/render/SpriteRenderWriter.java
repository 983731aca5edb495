package mote.interop.confetti.render;

import java.util.List;
import java.util.stream.DoubleStream;
import mote.base.math.FloatMath;
import mote.base.math.Vec2;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.CohortFeatures;
import mote.interop.confetti.fit.FadeFit;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.fit.RotationFit;
import mote.interop.confetti.order.DrawLayer;
import mote.model.project.BillboardFacing;
import mote.model.project.BlendMode;
import mote.model.project.RenderMode;
import mote.spi.Rotation;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Writes a camera-facing sprite, rolled and foreshortened as the project's camera would see the authored one. */
record SpriteRenderWriter(
        EmitterAnalysis analysis, RenderMode.Sprite sprite, SpriteFrameChooser frames, RenderWriterContext source)
        implements RenderWriter {
    /** The overdraw from which particles can fade into others unnoticed. */
    private static final double MIN_OVERDRAW = 1.2;

    private static final int FLIPBOOK_SEGMENTS = 4;
    private static final int GROWTH_SEGMENTS = 3;
    /** The error in size beyond which life segments are worth their extra particles. */
    private static final double MAX_SIZE_ERROR = 0.11;
    /** Radians by which a heading may be off. */
    private static final double HEADING_TOLERANCE = 0.15;
    /** The cosine above which a flat sprite needs no foreshortening, and so keeps its own roll. */
    private static final double FACE_ON = 0.95;

    @Override
    public int segmentCount() {
        Cohort all = analysis.all();
        if (analysis.overdraw() < MIN_OVERDRAW
                || frames.isBlank()
                || all.typical().spawnState().isLongLived()
                || source.blendConversion().blend() == BlendMode.OPAQUE) {
            return 1;
        } else if (frames.dependOnAge()) {
            return FLIPBOOK_SEGMENTS;
        }
        return FadeFit.fit(
                                                all::size,
                                                moment -> FloatMath.saturate(
                                                        all.color(moment).a()))
                                        .error()
                                > MAX_SIZE_ERROR
                        && analysis.liveCount() >= GROWTH_SEGMENTS
                ? GROWTH_SEGMENTS
                : 1;
    }

    @Override
    public DoubleStream features(ParticleRecording recording) {
        return sprite.facing() == BillboardFacing.VELOCITY
                ? CohortFeatures.of(recording.direction(0.3), 1 / HEADING_TOLERANCE)
                : DoubleStream.empty();
    }

    @Override
    public CohortDrawSettings fit(Cohort cohort, LifeSegment segment, DrawLayer layer) {
        List<SourceImageFrame> sourceFrames = frames.at(cohort, segment.middle());
        boolean isPlain = frames.isBlank() && sprite.pivot().equals(new Vec2(0, 0));
        BlendConversion blendConversion = source.conversionFor(
                frames.at(analysis.all(), RenderWriterContext.TYPICAL_MOMENT).getFirst(), segment);
        int cell = isPlain
                ? 0
                : source.generatedAssets()
                        .sheetBuilder()
                        .add(sourceFrames.stream()
                                .map(sourceFrame ->
                                        new GeneratedImage.Converted(sourceFrame, blendConversion, sprite.pivot()))
                                .toList());
        Vector3f stretch = new Vector3f(
                GeneratedImage.Converted.margin(sprite.pivot().x()),
                GeneratedImage.Converted.margin(sprite.pivot().y()),
                1);
        Vector3f axis = source.onScreen(JomlConversions.of(sprite.axis()).normalize());
        Vector3f up = switch (sprite.facing()) {
            case CAMERA -> null;
            case AXIS -> {
                stretch.y *= FloatMath.length(axis.x, axis.y, 0);
                yield axis;
            }
            case FLAT -> {
                float openness =
                        Math.abs(JomlConversions.of(sprite.axis()).normalize().dot(source.toCamera()));
                stretch.y *= openness > FACE_ON ? 1 : openness;
                yield openness > FACE_ON ? null : axis;
            }
            case VELOCITY -> {
                Vector3f travel = source.onScreen(cohort.centre(recording -> recording.heading(0.3)));
                double height = cohort.mean(recording -> Math.abs(recording.scale(0.3).y));
                stretch.y *= height > 0
                        ? (float) (1 + sprite.stretch() * FloatMath.length(travel.x, travel.y, 0) / height)
                        : 1;
                yield travel;
            }
        };
        return new CohortDrawSettings(
                isPlain
                        ? CohortDrawSettings.PLAIN
                        : CohortDrawSettings.billboard(source.generatedAssets().sheetId()),
                blendConversion,
                cell,
                isPlain ? 1 : sourceFrames.size(),
                up == null ? null : RotationFit.fixed(rollTowards(up)),
                new Matrix3f().scaling(stretch),
                moment -> frames.coverageRatio(cohort.typical(), moment, segment.middle())
                        * source.undissolved(cohort.typical(), moment),
                null,
                null);
    }

    private static Quaternionf rollTowards(Vector3f up) {
        return JomlConversions.of(new Rotation(0, 0, (float) Math.toDegrees(StrictMath.atan2(-up.x, up.y))));
    }
}
