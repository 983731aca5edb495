package mote.simulation.particle;

import java.util.Map;
import mote.base.state.SimulationState;
import mote.simulation.compile.ParameterValues;
import org.jspecify.annotations.Nullable;

/** What a game has set on an effect instance, as far as its emitters and the renderer read it. */
public final class InstanceSettings implements SimulationState {
    /** Where the game wants it to be by the end of the next frame. */
    public final Placement destination = new Placement();

    /** Multiplies its colours and opacities as they are drawn. */
    public final float[] tint = {1, 1, 1, 1};

    /** Where the game wants its emitters' sockets to be by then, as matrices; null until it has placed one. */
    public @Nullable Map<String, float[]> sockets;

    /** What its {@code CharacterSurface} shapes spawn on. */
    public @Nullable MeshSampler surface;

    public ParameterValues parameters;

    /** The fraction of particles that are spawned, from 0 to 1. */
    public float quality = 1;

    /** Whether the game has hidden it, and whether culling has. */
    public boolean isHidden;

    public boolean isCulled;

    /** One bit for each layer that it is on. */
    public int layers = 1;

    /** Its handle in the public API. */
    public @Nullable Object handle;

    /** How many instances its simulation had listed before it. */
    public long serial;

    public InstanceSettings(ParameterValues parameters) {
        this.parameters = parameters;
    }

    public boolean isVisible() {
        return !isHidden && !isCulled;
    }

    /** Whether it is shown in a pass over some layers. */
    public boolean isShownIn(int layerMask) {
        return isVisible() && (layers & layerMask) != 0;
    }
}
