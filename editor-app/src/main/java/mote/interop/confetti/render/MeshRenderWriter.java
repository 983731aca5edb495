package mote.interop.confetti.render;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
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
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.curve.Curve;
import mote.model.asset.TriangleMesh;
import mote.model.project.AssetLibrary;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.RenderMode;
import mote.render.build.ParametricMeshBuilder;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Writes a mesh renderer, with its lighting and back faces baked in.
 *
 * @param sourceFrame null if it is not textured
 * @param tail with {@code head}, the ends between which a parametric mesh shows
 */
record MeshRenderWriter(
        TriangleMesh model,
        @Nullable SourceImageFrame sourceFrame,
        boolean lit,
        boolean twoSided,
        boolean isAligned,
        @Nullable Curve tail,
        @Nullable Curve head,
        RenderWriterContext source)
        implements RenderWriter {
    /** Radians by which a heading may be off. */
    private static final double HEADING_TOLERANCE = 0.15;

    private static final int SWEEP_SEGMENTS = 8;

    static RenderWriter of(RenderMode.Model model, RenderWriterContext source) {
        AuthoredEmitter sourceEmitter = source.source();
        TriangleMesh triangles = sourceEmitter
                .assets()
                .model(sourceEmitter.project(), model.modelId())
                .orElse(null);
        if (triangles == null) {
            source.report()
                    .drop(
                            AssetLibrary.MODELS,
                            model.modelId(),
                            "path",
                            LossCategory.MESHES,
                            "the model cannot be read, so the emitter draws nothing");
            return (_, _, _) -> CohortDrawSettings.invisible(source.blendConversion(), null, null);
        }
        boolean isUntextured =
                model.imageId() == null && sourceEmitter.emitter().shading().materialId() == null;
        return new MeshRenderWriter(
                triangles,
                isUntextured ? null : source.sourceFrame(model.imageId()),
                model.lit(),
                model.twoSided(),
                model.alignToVelocity(),
                null,
                null,
                source);
    }

    static RenderWriter of(ParametricMeshSettings mesh, RenderWriterContext source) {
        return new MeshRenderWriter(
                ParametricMeshBuilder.build(mesh.form()),
                source.sourceFrame(mesh.imageId()).fadedAtEdges(mesh.edgeFade()),
                mesh.lit(),
                mesh.twoSided(),
                mesh.alignToVelocity(),
                mesh.tail(),
                mesh.head(),
                source);
    }

    @Override
    public int segmentCount() {
        return sweeps() ? SWEEP_SEGMENTS : 1;
    }

    @Override
    public Vector3f centre() {
        return MeshBaker.centre(model);
    }

    @Override
    public DoubleStream features(ParticleRecording recording) {
        return isAligned ? HeadingFit.features(recording, HEADING_TOLERANCE) : DoubleStream.empty();
    }

    @Override
    public CohortDrawSettings fit(Cohort cohort, LifeSegment segment, DrawLayer layer) {
        if (sweeps() && segment.count() == 1) {
            source.report()
                    .add(
                            AssetLibrary.EMITTERS,
                            source.source().asset().id(),
                            "renderConfiguration/configurationData/" + (head == null ? "tail" : "head"),
                            FeatureSupport.visiblyWrong(
                                    LossCategory.MESHES,
                                    "it stands still, as a sweep needs an emitter without a trail or triggers, and one that is not triggered again and again"));
        }
        ParticleRecording typical = cohort.typical();
        // One baked lighting serves every heading, or each would need a model of its own.
        Quaternionfc turn = isAligned
                ? along(
                        HeadingFit.of(source.analysis().all()).start(),
                        source.analysis().all().typical())
                : typical.spawnState().rotation();
        TriangleMesh shaded = MeshBaker.hueShifted(
                lit ? MeshBaker.lit(model, turn) : model, source.source().hueShift());
        BlendConversion blendConversion =
                sourceFrame == null ? source.blendConversion() : source.conversionFor(sourceFrame, segment);
        float lifeFraction = typical.lifeFraction(segment.middle());
        Integer textureId = sourceFrame == null
                ? null
                : source.generatedAssets()
                        .meshTexture(new GeneratedImage.Converted(
                                sourceFrame.between(valueAt(tail, lifeFraction, 0), valueAt(head, lifeFraction, 1)),
                                blendConversion));
        return new CohortDrawSettings(
                source.generatedAssets().mesh(twoSided ? MeshBaker.twoSided(shaded) : shaded, textureId, layer),
                blendConversion,
                0,
                1,
                isAligned ? heading(cohort) : null,
                new Matrix3f(),
                moment -> source.undissolved(typical, moment),
                null,
                null);
    }

    /** A particle's own spin is kept only while it flies straight, as Confetti spins about one axis. */
    private RotationFit heading(Cohort cohort) {
        HeadingFit fit = HeadingFit.of(cohort);
        Quaternionf ahead = new Quaternionf().rotationTo(new Vector3f(0, 1, 0), fit.start());
        float factor = SpawnerFit.spinFactor(source.source().emitter());
        return new RotationFit(
                recording -> along(fit.start(), recording),
                recording -> fit.spin().length() > 0
                        ? fit.spin()
                        : recording
                                .spawnState()
                                .spin()
                                .mul(factor, new Vector3f())
                                .rotate(ahead));
    }

    private static Quaternionf along(Vector3fc direction, ParticleRecording recording) {
        return new Quaternionf()
                .rotationTo(new Vector3f(0, 1, 0), direction)
                .mul(recording.spawnState().rotation());
    }

    private boolean sweeps() {
        return !source.analysis().all().typical().spawnState().isLongLived()
                && Stream.of(tail, head)
                        .anyMatch(end -> end != null
                                && end.keys().stream()
                                                .mapToDouble(Curve.Key::value)
                                                .distinct()
                                                .count()
                                        > 1);
    }

    private static float valueAt(@Nullable Curve curve, float lifeFraction, float otherwise) {
        return curve == null ? otherwise : Curve.valueAt(Curve.sorted(curve.keys()), lifeFraction);
    }
}
