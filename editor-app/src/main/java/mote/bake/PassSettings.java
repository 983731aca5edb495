package mote.bake;

import java.util.List;

/**
 * The passes to bake beside the colour.
 *
 * @param greenIsDown whether green points down the image, for an engine whose V does
 * @param padding the pixels round a frame in its cell, since engines measure motion in whole cells
 */
public record PassSettings(List<BakePass> all, boolean greenIsDown, int padding) {
    public static final PassSettings NONE = new PassSettings(List.of(), false, 0);

    public boolean has(BakePass pass) {
        return all.contains(pass);
    }

    /** What a vector's upward part is multiplied by. */
    float greenSign() {
        return greenIsDown ? -1 : 1;
    }
}
