package mote.bake.output;

import java.util.List;
import mote.bake.BakePass;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;

/**
 * A baked sheet, as its descriptions need it.
 *
 * @param image the name of its file
 */
record Sheet(String image, BakedFrames baked, SheetLayout layout) {

    /** The name of one direction's animation, in characters that need no escaping in any description. */
    String animationName(int direction) {
        String stem = image.replaceFirst("\\.[^.]*$", "").replaceAll("[^\\p{L}\\p{N}_-]", "_");
        return settings().directions() == 1 ? stem : stem + "_" + direction;
    }

    /** One direction's frames. */
    List<SheetLayout.Region> regions(int direction) {
        int frames = baked.framesPerDirection();
        return layout.regions().subList(direction * frames, (direction + 1) * frames);
    }

    BakeSettings settings() {
        return baked.settings();
    }

    /** The middle of the frame, if the effect's origin is behind the camera. */
    FramePlacement.Pair pivot() {
        return FramePlacement.of(baked).map(FramePlacement::pivot).orElse(new FramePlacement.Pair(0.5f, 0.5f));
    }

    /** The pivot in whole pixels, from the frame's left. */
    int pivotX() {
        return Math.round(pivot().x() * settings().width());
    }

    /** The same from its top. */
    int pivotY() {
        return Math.round(pivot().y() * settings().height());
    }

    static String passName(String image, BakePass pass) {
        return image.replaceFirst("(?=\\.[^.]*$)", "-" + pass.key());
    }
}
