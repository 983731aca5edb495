package mote.interop.confetti.render;

import java.util.stream.DoubleStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.fit.CohortRendering;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.order.DrawLayer;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.RenderMode;
import mote.model.project.StripSettings;
import org.joml.Vector3f;

/** What stands in for an emitter's way of drawing its particles. */
public interface RenderWriter {
    /** With cards, sprites are written as meshes. */
    static RenderWriter of(EmitterAnalysis analysis, RenderSource source, boolean asCards) {
        return switch (analysis.source().emitter().renderConfiguration()) {
            case RenderMode.Billboard(RenderMode.Sprite sprite) -> {
                SpriteFrames frames = new SpriteFrames(analysis, sprite, source);
                SpriteRenderWriter plain = new SpriteRenderWriter(analysis, sprite, frames, source);
                yield asCards || QuadMeshRenderWriter.isNeeded(analysis, sprite)
                        ? QuadMeshRenderWriter.of(plain)
                        : StreakRenderWriter.suits(analysis, sprite)
                                ? new StreakRenderWriter(sprite, frames, source)
                                : plain;
            }
            case RenderMode.Mesh(RenderMode.Model model) -> MeshRenderWriter.of(model, source);
            case RenderMode.Parametric(ParametricMeshSettings mesh) -> MeshRenderWriter.of(mesh, source);
            case RenderMode.Strip(StripSettings strip) ->
                (cohort, _, _) -> CohortRendering.unseen(
                        source.blendConversion(), null, source.paths().chain(strip, cohort));
            case RenderMode.Beam _ -> (_, _, _) -> CohortRendering.unseen(source.blendConversion(), null, null);
        };
    }

    CohortRendering fit(Cohort cohort, LifeSegment segment, DrawLayer layer);

    /** The middle of what a particle draws, in the particle's own space. */
    default Vector3f centre() {
        return new Vector3f();
    }

    /** Whether it is cards in place of short trails, which would follow any heading but lie under all else. */
    default boolean replacesStreaks() {
        return false;
    }

    /** Whether it is a model that points the way that it moves. */
    default boolean isAligned() {
        return false;
    }

    /** Into how many acts a life is best cut. */
    default int acts() {
        return 1;
    }

    /** What else particles must have in common to share an outfit. */
    default DoubleStream traits(ParticleRecording recording) {
        return DoubleStream.empty();
    }
}
