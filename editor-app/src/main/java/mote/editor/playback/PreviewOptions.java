package mote.editor.playback;

import java.nio.FloatBuffer;
import java.util.Arrays;
import mote.model.asset.TriangleMesh;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import org.jspecify.annotations.Nullable;

/**
 * Viewing aids that are drawn with an effect, or instead of its colours.
 *
 * @param floor a solid floor at height 0, which hides what is under it and softens soft particles
 * @param person a figure 1.8 m tall, for scale
 * @param model a reference model from the game, at the origin and in metres
 * @param overdraw colours each pixel by how many times it is drawn to
 */
public record PreviewOptions(
        boolean floor, boolean person, @Nullable TriangleMesh model, boolean overdraw) {
    private static final TriangleMesh BOX = box();
    private static final RenderState UNTEXTURED = new RenderState(null, BlendMode.OPAQUE, true, 0, 0);
    private static final Primitive SOLID = new Primitive.Meshes(UNTEXTURED, BOX, true);

    /** Half the floor's width, in metres. */
    private static final int FLOOR_HALF_WIDTH = 8;

    /** The figure stands this many metres to the side of the origin, where effects usually are. */
    private static final float PERSON_X = -1.5f;

    /** Centres and sizes, in metres: the head, the trunk, the arms and the legs. */
    private static final float[][] PERSON = {
        {0, 1.68f, 0, 0.18f, 0.24f, 0.2f},
        {0, 1.21f, 0, 0.38f, 0.62f, 0.2f},
        {-0.26f, 1.17f, 0, 0.1f, 0.7f, 0.12f},
        {0.26f, 1.17f, 0, 0.1f, 0.7f, 0.12f},
        {-0.105f, 0.45f, 0, 0.17f, 0.9f, 0.18f},
        {0.105f, 0.45f, 0, 0.17f, 0.9f, 0.18f}
    };

    /**
     * Returns the list to draw: the effect's own, or the spare one refilled with the aids. Their brightness ignores
     * exposure.
     */
    ElementList applyTo(ElementList effect, ElementList spare, PostProcessing postProcessing) {
        if (overdraw || (!floor && !person && model == null)) {
            return effect;
        }
        spare.clear();

        float white = 1 / Math.max(postProcessing.exposure(), 0.01f);
        spare.begin(SOLID);
        if (floor) {
            addFloor(spare, white);
        }
        for (float[] limb : person ? PERSON : new float[0][]) {
            addBox(spare, limb, PERSON_X, 0.25f * white);
        }
        if (model != null) {
            spare.begin(new Primitive.Meshes(UNTEXTURED, model, true));
            addBox(spare, new float[] {0, 0, 0, 1, 1, 1}, 0, 0.25f * white);
        }
        spare.addAll(effect);
        return spare;
    }

    /** Adds one-metre tiles. They lie slightly below 0, so that they do not cut sprites that are flat on the ground. */
    private static void addFloor(ElementList list, float white) {
        for (int x = -FLOOR_HALF_WIDTH; x < FLOOR_HALF_WIDTH; x++) {
            for (int z = -FLOOR_HALF_WIDTH; z < FLOOR_HALF_WIDTH; z++) {
                addBox(
                        list,
                        new float[] {0.5f, -0.015f, z + 0.5f, 1, 0.02f, 1},
                        x,
                        white * ((x + z) % 2 == 0 ? 0.022f : 0.03f));
            }
        }
    }

    private static void addBox(ElementList list, float[] box, float x, float gray) {
        float[] element = new float[Element.STRIDE];
        System.arraycopy(box, 0, element, Element.POSITION, 3);
        System.arraycopy(box, 3, element, Element.SIZE, 3);
        Arrays.fill(element, Element.COLOR, Element.COLOR + 3, gray);
        element[Element.POSITION] += x;
        element[Element.COLOR + 3] = element[Element.DIRECTION + 3] = 1;
        list.add(element);
    }

    /** A unit cube centred on the origin. */
    private static TriangleMesh box() {
        FloatBuffer vertices = FloatBuffer.allocate(36 * TriangleMesh.STRIDE);
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            float side = face % 2 == 0 ? 1 : -1;
            for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                float[] vertex = new float[TriangleMesh.STRIDE];
                vertex[axis] = side / 2;
                vertex[(axis + 1) % 3] = side * ((corner & 1) - 0.5f);
                vertex[(axis + 2) % 3] = (corner >> 1) - 0.5f;
                vertex[TriangleMesh.NORMAL + axis] = side;
                Arrays.fill(vertex, TriangleMesh.COLOR, TriangleMesh.STRIDE, 1);
                vertices.put(vertex);
            }
        }
        return new TriangleMesh(vertices.array());
    }
}
