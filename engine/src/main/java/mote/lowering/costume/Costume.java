package mote.lowering.costume;

import java.util.stream.DoubleStream;
import mote.lowering.fit.Act;
import mote.lowering.fit.Outfit;
import mote.lowering.order.Layer;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.project.Render;
import mote.project.Shell;
import mote.project.Streamer;
import org.joml.Vector3f;

/** What stands in for an emitter's way of drawing its particles. */
public interface Costume {
    /** With cards, sprites are written as meshes. */
    static Costume of(Study study, Cloth cloth, boolean asCards) {
        return switch (study.subject().emitter().renderConfiguration()) {
            case Render.Billboard(Render.Sprite sprite) -> {
                Frames frames = new Frames(study, sprite, cloth);
                SpriteCostume plain = new SpriteCostume(study, sprite, frames, cloth);
                yield asCards || CardCostume.isNeeded(study, sprite)
                        ? CardCostume.of(plain)
                        : StreakCostume.suits(study, sprite) ? new StreakCostume(sprite, frames, cloth) : plain;
            }
            case Render.Mesh(Render.Model model) -> MeshCostume.of(model, cloth);
            case Render.Parametric(Shell shell) -> MeshCostume.of(shell, cloth);
            case Render.Strip(Streamer streamer) ->
                (cohort, _, _) -> Outfit.unseen(cloth.ink(), null, cloth.paths().chain(streamer, cohort));
            case Render.Beam _ -> (_, _, _) -> Outfit.unseen(cloth.ink(), null, null);
        };
    }

    Outfit fit(Cohort cohort, Act act, Layer layer);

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
    default DoubleStream traits(Life life) {
        return DoubleStream.empty();
    }
}
