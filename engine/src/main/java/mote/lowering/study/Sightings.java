package mote.lowering.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mote.math.Floats;
import mote.particle.Body;

/** One particle as it was seen from time to time in one playing. */
final class Sightings {
    private final List<Float> ages = new ArrayList<>();
    private final List<float[]> stations = new ArrayList<>();
    private final float span;
    private float lastAge;
    private float lastLook = Float.NEGATIVE_INFINITY;

    /** It is watched for so many seconds. */
    Sightings(float span) {
        this.span = span;
    }

    boolean isEmpty() {
        return ages.isEmpty();
    }

    /**
     * Notes that it is alive, and says whether it is time for another look: a {@link Life} has use for only so many.
     */
    boolean isDue(float age) {
        lastAge = age;
        return lastLook < span && (age - lastLook >= span / (1.5f * Life.SPANS) || age + Subject.STEP >= span);
    }

    void add(Body body) {
        float[] station = new float[Life.LANES];
        System.arraycopy(body.shown, 0, station, Life.PLACE, 3);
        System.arraycopy(body.velocity, 0, station, Life.VELOCITY, 3);
        System.arraycopy(body.scale, 0, station, Life.SCALE, 3);
        System.arraycopy(body.color, 0, station, Life.COLOR, 4);
        lastLook = lastAge;
        ages.add(lastAge);
        stations.add(station);
    }

    float lastAge() {
        return lastAge;
    }

    /** A new station. Before the first sighting and after the last, it holds. */
    float[] at(float age) {
        int found = Collections.binarySearch(ages, age);
        int before = Math.max(found < 0 ? -found - 2 : found, 0);
        int after = Math.min(before + 1, ages.size() - 1);
        float along =
                after > before ? Floats.saturate((age - ages.get(before)) / (ages.get(after) - ages.get(before))) : 0;
        float[] station = stations.get(before).clone();
        for (int lane = 0; lane < Life.LANES; lane++) {
            station[lane] += (stations.get(after)[lane] - station[lane]) * along;
        }
        return station;
    }
}
