package mote.bake;

import java.util.List;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import mote.render.drawlist.Viewpoint;

/**
 * What has been filmed.
 *
 * @param frames at least one, all of one size, stored as the take's finish and depth say
 * @param rate frames a second
 * @param camera where it stood in the end
 * @param approximations what of the effect these frames cannot hold exactly, a sentence each
 * @param warnings what else the designer should know, a sentence each
 */
public record BakedFrames(
        BakeSettings settings,
        List<Frame> frames,
        double rate,
        Viewpoint camera,
        List<String> approximations,
        List<String> warnings) {

    /**
     * One picture of it.
     *
     * @param time seconds into the effect
     * @param coarse whether its premultiplied alpha has too few bits for what it shows
     */
    public record Frame(EncodedFrame still, double time, boolean coarse) {}

    /** At eight bits a channel. */
    public List<RgbaImage> pictures() {
        return frames.stream().map(frame -> frame.still().pixels()).toList();
    }

    /** The approximations and the warnings. */
    public List<String> remarks() {
        return Stream.concat(approximations.stream(), warnings.stream()).toList();
    }
}
