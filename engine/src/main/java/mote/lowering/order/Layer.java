package mote.lowering.order;

import java.util.Comparator;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Project;
import mote.project.Shading;

/**
 * A written emitter's place in the drawing: by order, then by index, and then by rank.
 *
 * @param origin the authored emitter that it stands for
 * @param rank below 0 for an opaque mesh, which lies just under the emitter whose order and index it has
 */
public record Layer(int origin, float order, int index, int rank) {
    public static final Comparator<Layer> BOTTOM_UP = Comparator.comparingDouble(Layer::order)
            .thenComparingInt(Layer::index)
            .thenComparingInt(Layer::rank);

    /** As Mote stacks it when depth is left aside, with opaque emitters first. */
    static Layer of(Project project, int emitterId, Shading shading) {
        return new Layer(
                emitterId,
                shading.blend() == Blend.OPAQUE ? -Float.MAX_VALUE : shading.drawOrder(),
                Asset.indexOf(project.assets().particleEmitterDescriptors(), emitterId),
                0);
    }
}
