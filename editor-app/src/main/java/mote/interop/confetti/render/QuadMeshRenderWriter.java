package mote.interop.confetti.render;

import java.util.List;
import java.util.stream.DoubleStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.asset.MeshBaker;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.HeadingFit;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.fit.RotationFit;
import mote.interop.confetti.fit.SpawnerFit;
import mote.interop.confetti.order.DrawLayer;
import mote.interop.confetti.report.LossCategory;
import mote.model.asset.TriangleMesh;
import mote.model.project.AssetLibrary;
import mote.model.project.BillboardFacing;
import mote.model.project.RenderMode;
import org.joml.Matrix3f;
import org.joml.Quaternionf;

/**
 * Writes a sprite as a mesh, when it must lie over other meshes or spins in a tilted plane. A mesh cannot face the
 * viewer, so it faces the project's camera, and has further faces for views from the side or from behind.
 *
 * @param plain how it would be drawn as a sprite
 */
record QuadMeshRenderWriter(
        SpriteRenderWriter plain, RenderMode.Sprite sprite, SpriteFrameChooser frames, RenderWriterContext source)
        implements RenderWriter {
    /** Radians by which a heading may be off. */
    private static final double HEADING_TOLERANCE = 0.2;

    /** A sprite is rolled after it is foreshortened, so one that spins in a tilted plane has to be a mesh. */
    static boolean isNeeded(EmitterAnalysis analysis, RenderMode.Sprite sprite) {
        return sprite.facing() == BillboardFacing.FLAT
                && analysis.source().project().plane() == null
                && analysis.all()
                                .mean(recording ->
                                        Math.abs(recording.spawnState().spin().z()))
                        > 0;
    }

    static RenderWriter of(SpriteRenderWriter plain) {
        RenderWriterContext source = plain.source();
        if (plain.sprite().facing() == BillboardFacing.FLAT) {
            source.report()
                    .approximate(
                            AssetLibrary.EMITTERS,
                            source.source().asset().id(),
                            "renderConfiguration/configurationData/facing",
                            LossCategory.FACING,
                            "it becomes a mesh that lies in its plane");
        }
        return new QuadMeshRenderWriter(plain, plain.sprite(), plain.frames(), source);
    }

    @Override
    public int segmentCount() {
        return plain.segmentCount();
    }

    @Override
    public boolean replacesStreaks() {
        return StreakRenderWriter.suits(source.analysis(), sprite);
    }

    /** A mesh has one texture, so it takes several cohorts to show several frames. */
    @Override
    public DoubleStream features(ParticleRecording recording) {
        return DoubleStream.concat(
                DoubleStream.of(3 * variant(recording)),
                sprite.facing() == BillboardFacing.VELOCITY
                        ? HeadingFit.features(recording, HEADING_TOLERANCE)
                        : DoubleStream.empty());
    }

    @Override
    public CohortDrawSettings fit(Cohort cohort, LifeSegment segment, DrawLayer layer) {
        List<SourceImageFrame> sourceFrames = frames.at(cohort, segment.middle());
        SourceImageFrame sourceFrame = sourceFrames.get(variant(cohort.typical()) % sourceFrames.size());
        BlendConversion blendConversion = source.conversionFor(
                frames.at(source.analysis().all(), RenderWriterContext.TYPICAL_MOMENT)
                        .getFirst(),
                segment);
        float longer = 1;
        float wider = 1;
        if (sprite.facing() == BillboardFacing.VELOCITY) {
            double height = cohort.mean(recording -> Math.abs(recording.scale(RenderWriterContext.TYPICAL_MOMENT).y));
            double speed = cohort.mean(recording ->
                    (recording.heading(0.2).length() + recording.heading(0.7).length()) / 2);
            longer = height > 0 ? (float) (1 + sprite.stretch() * speed / height) : 1;
            wider = blendConversion.widthFactor();
        }
        return new CohortDrawSettings(
                source.generatedAssets()
                        .mesh(
                                model(),
                                frames.isBlank()
                                        ? null
                                        : source.generatedAssets()
                                                .meshTexture(
                                                        new GeneratedImage.Converted(sourceFrame, blendConversion)),
                                layer),
                blendConversion,
                0,
                1,
                orientation(cohort),
                // Its further faces are as wide as the first.
                new Matrix3f(wider, 0, wider, 0, longer, 0, 0, 0, 0),
                moment -> frames.coverageRatio(cohort.typical(), moment, segment.middle())
                        * source.undissolved(cohort.typical(), moment),
                null,
                null);
    }

    /**
     * Of three faces, only the first shows within 30° of its front. A sprite that follows its velocity has no front,
     * and is a cross.
     */
    private TriangleMesh model() {
        TriangleMesh quad = MeshBaker.quad(sprite.pivot());
        return switch (sprite.facing()) {
            case CAMERA, AXIS -> MeshBaker.around(quad, 3);
            case VELOCITY -> MeshBaker.around(quad, 4);
            case FLAT -> MeshBaker.twoSided(quad);
        };
    }

    private RotationFit orientation(Cohort cohort) {
        float spinFactor = SpawnerFit.spinFactor(source.source().emitter());
        return switch (sprite.facing()) {
            case CAMERA ->
                RotationFit.rollingIn(
                        JomlConversions.cameraRotation(source.source().project()), spinFactor);
            case FLAT ->
                RotationFit.rollingIn(JomlConversions.flatRotation(JomlConversions.of(sprite.axis())), spinFactor);
            case AXIS ->
                RotationFit.fixed(
                        JomlConversions.uprightRotation(JomlConversions.of(sprite.axis()), source.toCamera()));
            case VELOCITY -> {
                HeadingFit heading = HeadingFit.of(cohort);
                Quaternionf start = JomlConversions.uprightRotation(heading.start(), source.toCamera());
                yield new RotationFit(_ -> start, _ -> heading.spin());
            }
        };
    }

    /** Which of the random start frames a particle shows. The bits of its position serve as a random number. */
    private int variant(ParticleRecording recording) {
        return sprite.randomStartFrame() && !frames.isBlank()
                ? Math.floorMod(
                        Float.floatToIntBits(recording
                                .place(RenderWriterContext.TYPICAL_MOMENT)
                                .length()),
                        SpriteFrameChooser.MAX_START_FRAMES)
                : 0;
    }
}
