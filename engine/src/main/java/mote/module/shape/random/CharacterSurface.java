package mote.module.shape.random;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import org.joml.Vector3fc;

@MoteOnly
@ModuleType(
        help =
                "Anywhere on the animated mesh that the game supplies, facing outward. In the editor that is the stage's character. Until there is one, it is the side of a cylinder of a person's size.",
        formula = "As `MeshSurface`, with each triangle's own normal. The emitter's placement does not move it.")
public record CharacterSurface(
        @Property(help = "How far outside the surface particles start.", unit = "m")
        float offset,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SpawnShape {
    /** Those of the cylinder, in metres. */
    private static final float RADIUS = 0.25f;

    private static final float HEIGHT = 1.8f;

    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveOffset = LiveNumber.of(setup, this, "offset", offset);
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                if (!(births instanceof SurfaceQuery surface && placeOnMesh(surface, random, position, normal, i))) {
                    float angle = random.between(0, FloatMath.TWO_PI);
                    normal.set(i, FloatMath.cos(angle), 0, FloatMath.sin(angle));
                    position.set(i, RADIUS * normal.x()[i], random.between(0, HEIGHT), RADIUS * normal.z()[i]);
                }
            }
            ColumnMath.addScaled(position, normal, liveOffset.get(births), births.start(), births.end());
        };
    }

    private static boolean placeOnMesh(SurfaceQuery surface, Dice random, Column position, Column normal, int index) {
        float[][] corners = surface.pickTriangle(random.between(0, 1));
        if (corners == null) {
            return false;
        }
        float fromFirst = FloatMath.sqrt(random.between(0, 1));
        float across = random.between(0, 1);
        for (int component = 0; component < 3; component++) {
            position.lane(component)[index] = FloatMath.mix(
                    corners[0][component],
                    FloatMath.mix(corners[1][component], corners[2][component], across),
                    fromFirst);
        }
        Vector3fc outward = surface.triangleNormal();
        ColumnMath.setDirection(normal, index, outward.x(), outward.y(), outward.z(), 1);
        return true;
    }
}
