package mote.api;

import java.util.List;
import mote.api.internal.DrawListBuilderImpl;
import mote.draw.Camera;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.simulation.gpu.GpuCapabilities;

/**
 * Turns particle systems into {@link DrawList}s for one renderer, and keeps track of that renderer's resources. Every
 * list must be carried out. After a lost context, make a new builder. One thread at a time may use it.
 */
public interface DrawListBuilder {
    /** The layer mask that draws everything. */
    int ALL_LAYERS = -1;

    static DrawListBuilder create(HostCapabilities capabilities) {
        return new DrawListBuilderImpl(capabilities, GpuCapabilities.NONE);
    }

    /**
     * Returns a list that loads every shader and texture that a system can need, so that playing an effect causes no
     * stall. They stay until the system is garbage collected. Call it again after a reload, or after
     * {@linkplain ParticleSystem#preload preloading} more libraries.
     */
    DrawList prepare(ParticleSystem system);

    /**
     * Returns a list that draws a system's effects that are not hidden, and are on one of the
     * {@linkplain PlayingEffect#setLayers layers} of a mask.
     */
    DrawList build(ParticleSystem system, Camera camera, HostTarget target, int layerMask);

    /**
     * Sets whether lists apply the bloom, flare and tone mapping of the system's first library, as the editor does, for
     * a game that has none of its own. What the game has drawn keeps its colours. The default is false.
     */
    void setPostProcessing(boolean applies);

    /**
     * Returns one line for each feature that has been prepared or drawn in a simpler way, because of what the renderer
     * lacks.
     */
    List<String> fallbacks();
}
