package mote.interop.confetti.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.base.math.FloatMath;
import mote.simulation.particle.SingleParticle;

/** The samples taken of one particle during one simulation. */
final class ParticleSamples {
    private float[] ages = new float[ParticleRecording.INTERVALS];
    private final List<float[]> samples = new ArrayList<>();
    private final float span;
    private float lastAge;
    private float lastSampleAge = Float.NEGATIVE_INFINITY;

    /** The particle is sampled for {@code span} seconds. */
    ParticleSamples(float span) {
        this.span = span;
    }

    boolean isEmpty() {
        return samples.isEmpty();
    }

    /**
     * Notes that the particle is alive, and returns whether another sample is due: a {@link ParticleRecording} needs
     * only so many.
     */
    boolean isDue(float age) {
        lastAge = age;
        return lastSampleAge < span
                && (age - lastSampleAge >= span / (1.5f * ParticleRecording.INTERVALS)
                        || age + AuthoredEmitter.STEP >= span);
    }

    void add(SingleParticle particle, float lifeFraction) {
        float[] sample = new float[ParticleRecording.SAMPLE_SIZE];
        System.arraycopy(particle.shown, 0, sample, ParticleRecording.POSITION, 3);
        System.arraycopy(particle.velocity, 0, sample, ParticleRecording.VELOCITY, 3);
        System.arraycopy(particle.scale, 0, sample, ParticleRecording.SCALE, 3);
        System.arraycopy(particle.color, 0, sample, ParticleRecording.COLOR, 4);
        sample[ParticleRecording.LIFE_FRACTION] = lifeFraction;
        lastSampleAge = lastAge;
        if (samples.size() == ages.length) {
            ages = Arrays.copyOf(ages, 2 * ages.length);
        }
        ages[samples.size()] = lastAge;
        samples.add(sample);
    }

    float lastAge() {
        return lastAge;
    }

    /** Returns a new, interpolated sample. Before the first sample and after the last, the values hold. */
    float[] at(float age) {
        int found = Arrays.binarySearch(ages, 0, samples.size(), age);
        int before = Math.max(found < 0 ? -found - 2 : found, 0);
        int after = Math.min(before + 1, samples.size() - 1);
        float along = after > before ? FloatMath.saturate((age - ages[before]) / (ages[after] - ages[before])) : 0;
        float[] sample = samples.get(before).clone();
        float[] next = samples.get(after);
        for (int component = 0; component < ParticleRecording.SAMPLE_SIZE; component++) {
            sample[component] += (next[component] - sample[component]) * along;
        }
        return sample;
    }
}
