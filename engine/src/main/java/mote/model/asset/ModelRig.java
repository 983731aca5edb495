package mote.model.asset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's bones and animations. Only the tools read these, for the stage. */
public interface ModelRig {
    /** Floats in a vertex of {@link #skin}: position (3), normal (3), four joints' indices, and their weights. */
    int SKIN_STRIDE = 14;

    /** Returns the names of its bones and other nodes, parents first. */
    List<String> bones();

    List<String> animations();

    /** Returns its mesh's vertices in the spaces of their joints; null if nothing moves them. Do not change it. */
    float @Nullable [] skin();

    long byteCount();
}
