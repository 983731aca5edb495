package mote.film;

import java.util.List;
import java.util.stream.Stream;
import mote.asset.Pixels;
import mote.draw.Viewpoint;

/**
 * What has been filmed.
 *
 * @param frames at least one, all of one size, stored as the take's finish says
 * @param rate frames a second
 * @param camera where it stood in the end
 * @param approximations what of the effect these frames cannot hold exactly, a sentence each
 * @param warnings what else the designer should know, a sentence each
 */
public record Footage(
        Take take,
        List<Frame> frames,
        double rate,
        Viewpoint camera,
        List<String> approximations,
        List<String> warnings) {

    /** The time is in seconds into the effect. */
    public record Frame(Pixels pixels, double time) {}

    public List<Pixels> pictures() {
        return frames.stream().map(Frame::pixels).toList();
    }

    /** The approximations and the warnings. */
    public List<String> remarks() {
        return Stream.concat(approximations.stream(), warnings.stream()).toList();
    }
}
