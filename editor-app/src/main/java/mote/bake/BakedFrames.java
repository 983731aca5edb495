package mote.bake;

import java.util.List;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import mote.render.element.Viewpoint;

/**
 * The result of a bake.
 *
 * @param frames at least one, all of one size, stored in the settings' alpha mode and bit depth
 * @param rate frames a second
 * @param camera the camera after automatic framing
 * @param approximations what of the effect these frames cannot hold exactly, a sentence each
 * @param warnings what else the user should know, a sentence each
 */
public record BakedFrames(
        BakeSettings settings,
        List<Frame> frames,
        double rate,
        Viewpoint camera,
        List<String> approximations,
        List<String> warnings) {

    /**
     * One frame.
     *
     * @param time seconds into the effect
     * @param coarse whether its premultiplied alpha has too few bits for what it shows
     */
    public record Frame(EncodedFrame image, double time, boolean coarse) {}

    /** The frames at eight bits a channel. */
    public List<RgbaImage> images() {
        return frames.stream().map(frame -> frame.image().pixels()).toList();
    }

    /** The approximations and the warnings. */
    public List<String> messages() {
        return Stream.concat(approximations.stream(), warnings.stream()).toList();
    }
}
