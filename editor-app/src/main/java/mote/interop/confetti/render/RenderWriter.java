package mote.interop.confetti.render;

import java.util.stream.DoubleStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.order.DrawLayer;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.RenderMode;
import mote.model.project.StripSettings;
import org.joml.Vector3f;

/** Writes the Confetti renderer that stands in for an emitter's render mode. */
public interface RenderWriter {
    /** With {@code asQuads}, sprites are written as meshes. */
    static RenderWriter of(EmitterAnalysis analysis, RenderWriterContext source, boolean asQuads) {
        return switch (analysis.source().emitter().renderConfiguration()) {
            case RenderMode.Billboard(RenderMode.Sprite sprite) -> {
                SpriteFrameChooser frames = new SpriteFrameChooser(analysis, sprite, source);
                SpriteRenderWriter plain = new SpriteRenderWriter(analysis, sprite, frames, source);
                yield asQuads || QuadMeshRenderWriter.isNeeded(analysis, sprite)
                        ? QuadMeshRenderWriter.of(plain)
                        : StreakRenderWriter.suits(analysis, sprite)
                                ? new StreakRenderWriter(sprite, frames, source)
                                : plain;
            }
            case RenderMode.Mesh(RenderMode.Model model) -> MeshRenderWriter.of(model, source);
            case RenderMode.Parametric(ParametricMeshSettings mesh) -> MeshRenderWriter.of(mesh, source);
            case RenderMode.Strip(StripSettings strip) ->
                (cohort, _, _) -> CohortDrawSettings.invisible(
                        source.blendConversion(), null, source.paths().chain(strip, cohort));
            case RenderMode.Beam _ -> (_, _, _) -> CohortDrawSettings.invisible(source.blendConversion(), null, null);
        };
    }

    CohortDrawSettings fit(Cohort cohort, LifeSegment segment, DrawLayer layer);

    /** The middle of what a particle draws, in the particle's own space. */
    default Vector3f centre() {
        return new Vector3f();
    }

    /**
     * Whether it writes quads in place of short trails, which would follow any heading but lie under everything else.
     */
    default boolean replacesStreaks() {
        return false;
    }

    /** Whether it writes a mesh that points along its velocity. */
    default boolean isAligned() {
        return false;
    }

    /** How many segments a particle's life should be cut into. */
    default int segmentCount() {
        return 1;
    }

    /** The further features that particles must have in common to share a renderer. */
    default DoubleStream features(ParticleRecording recording) {
        return DoubleStream.empty();
    }
}
