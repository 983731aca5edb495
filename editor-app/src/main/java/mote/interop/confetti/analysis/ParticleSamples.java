package mote.interop.confetti.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.base.math.FloatMath;
import mote.simulation.particle.SingleParticle;

/** The samples taken of one particle during one simulation. */
final class ParticleSamples {
    private float[] ages = new float[ParticleRecording.SPANS];
    private final List<float[]> stations = new ArrayList<>();
    private final float span;
    private float lastAge;
    private float lastLook = Float.NEGATIVE_INFINITY;

    /** The particle is sampled for {@code span} seconds. */
    ParticleSamples(float span) {
        this.span = span;
    }

    boolean isEmpty() {
        return stations.isEmpty();
    }

    /**
     * Notes that the particle is alive, and returns whether another sample is due: a {@link ParticleRecording} needs
     * only so many.
     */
    boolean isDue(float age) {
        lastAge = age;
        return lastLook < span
                && (age - lastLook >= span / (1.5f * ParticleRecording.SPANS) || age + SourceEmitter.STEP >= span);
    }

    void add(SingleParticle body) {
        float[] station = new float[ParticleRecording.LANES];
        System.arraycopy(body.shown, 0, station, ParticleRecording.PLACE, 3);
        System.arraycopy(body.velocity, 0, station, ParticleRecording.VELOCITY, 3);
        System.arraycopy(body.scale, 0, station, ParticleRecording.SCALE, 3);
        System.arraycopy(body.color, 0, station, ParticleRecording.COLOR, 4);
        lastLook = lastAge;
        if (stations.size() == ages.length) {
            ages = Arrays.copyOf(ages, 2 * ages.length);
        }
        ages[stations.size()] = lastAge;
        stations.add(station);
    }

    float lastAge() {
        return lastAge;
    }

    /** Returns a new, interpolated sample. Before the first sample and after the last, the values hold. */
    float[] at(float age) {
        int found = Arrays.binarySearch(ages, 0, stations.size(), age);
        int before = Math.max(found < 0 ? -found - 2 : found, 0);
        int after = Math.min(before + 1, stations.size() - 1);
        float along = after > before ? FloatMath.saturate((age - ages[before]) / (ages[after] - ages[before])) : 0;
        float[] station = stations.get(before).clone();
        float[] next = stations.get(after);
        for (int lane = 0; lane < ParticleRecording.LANES; lane++) {
            station[lane] += (next[lane] - station[lane]) * along;
        }
        return station;
    }
}
