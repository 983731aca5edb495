package mote.bake;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import mote.render.element.Viewpoint;

/**
 * The result of a bake.
 *
 * @param settings with the size that the frames have
 * @param frames at least one, in the settings' alpha mode and bit depth; each direction's follow the last one's
 * @param rate frames a second
 * @param camera that of the first direction, after automatic framing
 * @param motionStrength the fraction of a cell that the longest motion vector stands for; 0 without that pass
 * @param approximations what of the effect these frames cannot hold exactly, a sentence each
 * @param warnings what else the user should know, a sentence each
 */
public record BakedFrames(
        BakeSettings settings,
        List<Frame> frames,
        double rate,
        Viewpoint camera,
        float motionStrength,
        List<String> approximations,
        List<String> warnings) {

    /**
     * One frame.
     *
     * @param time seconds into the effect
     * @param coarse whether its premultiplied alpha has too few bits for what it shows
     */
    public record Frame(EncodedFrame image, double time, boolean coarse, Map<BakePass, EncodedFrame> passes) {
        public EncodedFrame pass(BakePass pass) {
            return Objects.requireNonNull(passes.get(pass));
        }

        Frame with(BakePass pass, EncodedFrame pixels) {
            Map<BakePass, EncodedFrame> all = new HashMap<>(passes);
            all.put(pass, pixels);
            return new Frame(image, time, coarse, Map.copyOf(all));
        }
    }

    public int framesPerDirection() {
        return frames.size() / settings.directions();
    }

    /** The frames at eight bits a channel. */
    public List<RgbaImage> images() {
        return frames.stream().map(frame -> frame.image().pixels()).toList();
    }

    /** The approximations and the warnings. */
    public List<String> messages() {
        return Stream.concat(approximations.stream(), warnings.stream()).toList();
    }
}
