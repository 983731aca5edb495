package mote.lowering.costume;

import java.util.stream.DoubleStream;
import mote.lowering.fit.Act;
import mote.lowering.fit.Outfit;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.project.Render;
import mote.project.Shell;
import mote.project.Streamer;

/** What stands in for an emitter's way of drawing its particles. */
public interface Costume {
    static Costume of(Study study, Cloth cloth) {
        return switch (study.subject().emitter().renderConfiguration()) {
            case Render.Billboard(Render.Sprite sprite) -> {
                Frames frames = new Frames(study, sprite, cloth);
                yield StreakCostume.suits(study, sprite)
                        ? new StreakCostume(sprite, frames, cloth)
                        : MeshCostume.suits(study, sprite)
                                ? MeshCostume.of(sprite, frames, cloth)
                                : new SpriteCostume(study, sprite, frames, cloth);
            }
            case Render.Mesh(Render.Model model) -> MeshCostume.of(model, cloth);
            case Render.Parametric(Shell shell) -> MeshCostume.of(shell, cloth);
            case Render.Strip(Streamer streamer) ->
                (cohort, _) -> Outfit.unseen(cloth.ink(), null, cloth.paths().chain(streamer, cohort));
            case Render.Beam _ -> (_, _) -> Outfit.unseen(cloth.ink(), null, null);
        };
    }

    Outfit fit(Cohort cohort, Act act);

    /** Into how many acts a life is best cut. */
    default int acts() {
        return 1;
    }

    /** What else particles must have in common to share an outfit. */
    default DoubleStream traits(Life life) {
        return DoubleStream.empty();
    }
}
