package mote.render.material;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mote.base.math.Vec2;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.model.material.ImageNode;
import mote.spi.Rgba;
import mote.spi.Vec3;

/**
 * The data that a material's code reads: its numbers, in texels of four floats, the stops of its curves and gradients,
 * and its images.
 */
public final class MaterialValues {
    /** A curve or a gradient that needs more is sampled evenly. */
    private static final int MAX_STOPS = 256;

    private final Map<List<Object>, Range> ranges = new HashMap<>();
    private final List<Float> numbers = new ArrayList<>();
    private final List<Float> stops = new ArrayList<>();
    private final List<Image> images = new ArrayList<>();

    /** The indices of the numbers that point into the stops, which come after them all. */
    private final List<Integer> pointers = new ArrayList<>();

    /** Some floats within one texel. */
    public record Range(int start, int length) {}

    /** An image, and whether it is read as sRGB colours. */
    public record Image(int id, boolean isColor) {}

    MaterialValues() {}

    /** Returns whole texels. */
    public float[] array() {
        int firstStop = 4 * Math.ceilDiv(numbers.size(), 4);
        float[] all = new float[firstStop + stops.size()];
        for (int i = 0; i < numbers.size(); i++) {
            all[i] = numbers.get(i);
        }
        for (int i = 0; i < stops.size(); i++) {
            all[firstStop + i] = stops.get(i);
        }
        pointers.forEach(at -> all[at] += firstStop / 4f);
        return all;
    }

    public List<Image> images() {
        return images;
    }

    /** Returns where a node's property is; empty if the code does not read it. */
    public Optional<Range> rangeOf(int node, String key) {
        return Optional.ofNullable(ranges.get(List.<Object>of(node, key)));
    }

    int indexOfImage(ImageNode node) {
        Image image = new Image(node.imageId(), node.isColor());
        if (!images.contains(image)) {
            images.add(image);
        }
        return images.indexOf(image);
    }

    /**
     * Adds a property, unless it has been added. A curve or a gradient becomes its first texel and its number of stops.
     */
    Range add(int node, String key, Object value) {
        return ranges.computeIfAbsent(List.<Object>of(node, key), same -> switch (value) {
            case Float number -> append(number);
            case Boolean flag -> append(flag ? 1 : 0);
            case Vec2 pair -> append(pair.x(), pair.y());
            case Vec3 vector -> append(vector.x(), vector.y(), vector.z());
            case Gradient.Rgb color -> append(color.r(), color.g(), color.b());
            case Gradient gradient -> appendStops(gradient.breakpoints(), gradient::colorAt);
            case Curve curve -> appendCurve(curve);
            default -> throw new IllegalArgumentException("a shader cannot read " + key);
        });
    }

    private Range append(float... components) {
        while (numbers.size() % 4 + components.length > 4) {
            numbers.add(0f);
        }
        for (float component : components) {
            numbers.add(component);
        }
        return new Range(numbers.size() - components.length, components.length);
    }

    private Range appendCurve(Curve curve) {
        List<Curve.Key> keys = Curve.sorted(curve.keys());
        List<Curve.Key> others = curve.otherKeys() == null ? keys : Curve.sorted(curve.otherKeys());
        return appendStops(
                curve.breakpoints(), time -> new Rgba(Curve.valueAt(keys, time), Curve.valueAt(others, time), 0, 0));
    }

    /** Each stop is two texels: its value, and then its time. */
    private Range appendStops(float[] times, Function<Float, Rgba> valueAt) {
        int count = Math.min(times.length, MAX_STOPS);
        Range range = append(stops.size() / 4f, count);
        pointers.add(range.start());
        for (int i = 0; i < count; i++) {
            float time = count < times.length ? i / (count - 1f) : times[i];
            Rgba value = valueAt.apply(time);
            stops.addAll(List.of(value.r(), value.g(), value.b(), value.a(), time, 0f, 0f, 0f));
        }
        return range;
    }
}
