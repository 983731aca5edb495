package mote.interop.confetti.order;

import java.util.Comparator;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Project;

/**
 * A written emitter's position in the draw order: by order, then by index, and then by rank.
 *
 * @param origin the authored emitter that it stands for
 * @param rank below 0 for an opaque mesh, which lies just under the emitter whose order and index it has
 */
public record DrawLayer(int origin, float order, int index, int rank) {
    public static final Comparator<DrawLayer> BOTTOM_UP = Comparator.comparingDouble(DrawLayer::order)
            .thenComparingInt(DrawLayer::index)
            .thenComparingInt(DrawLayer::rank);

    /** The layer that Mote gives an emitter when depth is ignored, with opaque emitters first. */
    static DrawLayer of(Project project, int emitterId, DrawSettings shading) {
        return new DrawLayer(
                emitterId,
                shading.blend() == BlendMode.OPAQUE ? -Float.MAX_VALUE : shading.drawOrder(),
                Asset.indexOf(project.assets().particleEmitterDescriptors(), emitterId),
                0);
    }
}
