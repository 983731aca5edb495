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
import mote.interop.confetti.asset.SourceFrame;
import mote.interop.confetti.fit.CohortRendering;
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
        SpriteRenderWriter plain, RenderMode.Sprite sprite, SpriteFrames frames, RenderSource source)
        implements RenderWriter {
    /** Radians by which a heading may be off. */
    private static final double ASKEW = 0.2;

    /** A sprite is rolled after it is foreshortened, so one that spins in a tilted plane has to be a mesh. */
    static boolean isNeeded(EmitterAnalysis analysis, RenderMode.Sprite sprite) {
        return sprite.facing() == BillboardFacing.FLAT
                && analysis.source().project().plane() == null
                && analysis.all()
                                .mean(recording ->
                                        Math.abs(recording.birth().spin().z()))
                        > 0;
    }

    static RenderWriter of(SpriteRenderWriter plain) {
        RenderSource source = plain.source();
        if (plain.sprite().facing() == BillboardFacing.FLAT) {
            source.page()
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
    public int acts() {
        return plain.acts();
    }

    @Override
    public boolean replacesStreaks() {
        return StreakRenderWriter.suits(source.analysis(), sprite);
    }

    /** A mesh has one texture, so it takes several cohorts to show several frames. */
    @Override
    public DoubleStream traits(ParticleRecording recording) {
        return DoubleStream.concat(
                DoubleStream.of(3 * variant(recording)),
                sprite.facing() == BillboardFacing.VELOCITY
                        ? HeadingFit.traits(recording, ASKEW)
                        : DoubleStream.empty());
    }

    @Override
    public CohortRendering fit(Cohort cohort, LifeSegment segment, DrawLayer layer) {
        List<SourceFrame> swatches = frames.at(cohort, segment.middle());
        SourceFrame sourceFrame = swatches.get(variant(cohort.typical()) % swatches.size());
        BlendConversion blendConversion = source.inkFor(
                frames.at(source.analysis().all(), RenderSource.PRIME).getFirst(), segment);
        float longer = 1;
        float wider = 1;
        if (sprite.facing() == BillboardFacing.VELOCITY) {
            double height = cohort.mean(recording -> Math.abs(recording.scale(RenderSource.PRIME).y));
            double speed = cohort.mean(
                    particleRecording -> (particleRecording.heading(0.2).length()
                                    + particleRecording.heading(0.7).length())
                            / 2);
            longer = height > 0 ? (float) (1 + sprite.stretch() * speed / height) : 1;
            wider = blendConversion.halo();
        }
        return new CohortRendering(
                source.generatedAssets()
                        .mesh(
                                model(),
                                frames.isBlank()
                                        ? null
                                        : source.generatedAssets()
                                                .skin(new GeneratedImage.Inked(sourceFrame, blendConversion)),
                                layer),
                blendConversion,
                0,
                1,
                orientation(cohort),
                // Its further faces are as wide as the first.
                new Matrix3f(wider, 0, wider, 0, longer, 0, 0, 0, 0),
                moment -> frames.fading(cohort.typical(), moment, segment.middle())
                        * source.undissolved(cohort.typical(), moment),
                null,
                null);
    }

    /**
     * Of three faces, only the first shows within 30° of its front. A sprite that follows its velocity has no front,
     * and is a cross.
     */
    private TriangleMesh model() {
        TriangleMesh card = MeshBaker.card(sprite.pivot());
        return switch (sprite.facing()) {
            case CAMERA, AXIS -> MeshBaker.around(card, 3);
            case VELOCITY -> MeshBaker.around(card, 4);
            case FLAT -> MeshBaker.twoSided(card);
        };
    }

    private RotationFit orientation(Cohort cohort) {
        float spinFactor = SpawnerFit.spinFactor(source.source().emitter());
        return switch (sprite.facing()) {
            case CAMERA ->
                RotationFit.rollingIn(JomlConversions.cameraOf(source.source().project()), spinFactor);
            case FLAT ->
                RotationFit.rollingIn(JomlConversions.lyingAcross(JomlConversions.of(sprite.axis())), spinFactor);
            case AXIS ->
                RotationFit.fixed(JomlConversions.standingAlong(JomlConversions.of(sprite.axis()), source.toEye()));
            case VELOCITY -> {
                HeadingFit heading = HeadingFit.of(cohort);
                Quaternionf start = JomlConversions.standingAlong(heading.start(), source.toEye());
                yield new RotationFit(_ -> start, _ -> heading.spin());
            }
        };
    }

    /** Which of the random start frames a particle shows. The bits of its position serve as a random number. */
    private int variant(ParticleRecording recording) {
        return sprite.randomStartFrame() && !frames.isBlank()
                ? Math.floorMod(
                        Float.floatToIntBits(recording.place(RenderSource.PRIME).length()), SpriteFrames.MAX_POSES)
                : 0;
    }
}
