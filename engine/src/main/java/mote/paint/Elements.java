package mote.paint;

import mote.draw.DrawList;
import mote.draw.Primitive;
import mote.math.Floats;
import mote.particle.Block;
import mote.spi.Column;

/** Writes particles in the layouts of {@link Primitive}. */
final class Elements {
    private final float[] element = new float[Primitive.Sprites.STRIDE];
    private int length;

    void addSprite(Block block, int index, float frame, float nextFrame, float blend, DrawList list) {
        length = 0;
        put(block.shown(), index, 3);
        float z = block.rotation().z()[index];
        element[length++] = z == 0 ? 0 : 2 * Floats.atan2(z, block.rotation().w()[index]);
        put(block.scale(), index, 2);
        put(block.color(), index, 4);
        // A velocity can be NaN on a particle that is still shown, and a billboard seldom needs it.
        for (int lane = 0; lane < 3; lane++) {
            float speed = block.velocity().lane(lane)[index];
            element[length++] = Float.isFinite(speed) ? speed : 0;
        }
        element[length++] = frame;
        element[length++] = nextFrame;
        element[length++] = blend;
        list.add(element, length);
    }

    void addMesh(Block block, int index, DrawList list) {
        length = 0;
        put(block.shown(), index, 3);
        put(block.scale(), index, 3);
        put(block.rotation(), index, 4);
        put(block.color(), index, 4);
        list.add(element, length);
    }

    private void put(Column column, int index, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            element[length++] = column.lane(lane)[index];
        }
    }
}
