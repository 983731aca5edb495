package mote.model.collision;

import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        name = "Scenery",
        help = "The colliders that the game supplies. Until it does, as in the editor, this is a floor at height 0.")
public record GameCollider() implements ColliderShape {
    public static final Surface DEFAULT_FLOOR = new SolidPlane(Vec3.ZERO, new Vec3(0, 1, 0)).surface();

    @Override
    public Surface surface() {
        return DEFAULT_FLOOR;
    }
}
