package mote.model.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import mote.spi.Column;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SolidPlaneTest {
    @Test
    void theQuickTestPassesMostMovesThatMissAndNoneThatHits() {
        ColliderShape.Surface plane = new SolidPlane(new Vec3(1, 2, 3), new Vec3(1, 3, -2)).surface();
        Random random = new Random(1);
        Column points = new Column(3, 1);
        Column moves = new Column(3, 1);
        float[] clearance = new float[1];
        int passed = 0;

        for (int i = 0; i < 5000; i++) {
            Vector3f from = new Vector3f(random.nextFloat(2), random.nextFloat(4, 9), random.nextFloat(2));
            Vector3f move = new Vector3f(random.nextFloat(), -random.nextFloat(1, 2), random.nextFloat());
            float margin = random.nextFloat(0.3f);
            // Half end on the surface, as nearly as floats allow, and half well short of it.
            move.mul(plane.sweep(from, move, margin, new Vector3f()) * (i % 2 == 0 ? 1 : 0.99f));
            points.set(0, from.x, from.y, from.z);
            moves.set(0, move.x, move.y, move.z);
            plane.findClearances(points, moves, new float[] {margin}, clearance, 0, 1);

            if (clearance[0] > 0) {
                assertThat(plane.sweep(from, move, margin, new Vector3f())).isGreaterThan(1);
                passed++;
            }
        }
        assertThat(passed).isEqualTo(2500);
    }
}
