package mote.interop.confetti.analysis;

import java.util.function.BinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import mote.base.math.FloatMath;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One particle from spawn to death. A {@code moment} is a fraction of its {@linkplain ParticleSpawnState#span span}.
 */
public final class ParticleRecording {
    /** The offsets of the values in a sample. */
    static final int POSITION = 0;

    static final int DETOUR = 3;
    static final int VELOCITY = 6;
    static final int SCALE = 9;
    static final int COLOR = 12;
    static final int AGE = 16;
    static final int LIFE_FRACTION = 17;
    static final int SAMPLE_SIZE = 18;
    static final int INTERVALS = 64;

    private final ParticleSpawnState spawnState;
    private final float[][] samples;

    /** The function returns a new sample for a fraction of the span. */
    ParticleRecording(ParticleSpawnState spawnState, DoubleFunction<float[]> sample) {
        this.spawnState = spawnState;
        samples = IntStream.rangeClosed(0, INTERVALS)
                .mapToObj(i -> sample.apply((double) i / INTERVALS))
                .toArray(float[][]::new);
    }

    public ParticleSpawnState spawnState() {
        return spawnState;
    }

    /** Its position relative to where its emitter started. */
    public Vector3f place(double moment) {
        return vector(moment, POSITION);
    }

    /** Its offset from where Confetti's forces alone would have taken it. */
    public Vector3f detour(double moment) {
        return vector(moment, DETOUR);
    }

    /** Its velocity under Confetti's forces alone. */
    public Vector3f velocity(double moment) {
        return vector(moment, VELOCITY);
    }

    public Vector3f scale(double moment) {
        return vector(moment, SCALE);
    }

    public Rgba color(double moment) {
        return new Rgba(at(moment, COLOR), at(moment, COLOR + 1), at(moment, COLOR + 2), at(moment, COLOR + 3));
    }

    /** The authored particle's age, in seconds. */
    public float age(double moment) {
        return at(moment, AGE);
    }

    /** The authored particle's age, as a fraction of its lifetime. */
    public float lifeFraction(double moment) {
        return at(moment, LIFE_FRACTION);
    }

    /** Its apparent velocity, from the change in its position. */
    public Vector3f heading(double moment) {
        double from = Math.clamp(moment, 1.0 / INTERVALS, 1 - 3.0 / INTERVALS);
        return place(from + 2.0 / INTERVALS).sub(place(from)).mul(INTERVALS / (2 * spawnState.span()));
    }

    /** Its heading as a unit vector, or zero if it is at rest. */
    public Vector3f direction(double moment) {
        Vector3f heading = heading(moment);
        return heading.length() > 0 ? heading.normalize() : heading;
    }

    /** The rest of its life after a moment, as a recording of its own. */
    public ParticleRecording from(double start) {
        Vector3fc behind = detour(start);
        return new ParticleRecording(
                spawnState.withMotion(place(start), velocity(start)).withLifetime((float)
                        (spawnState.lifetime() * (1 - start))),
                moment -> shifted(sample(start + moment * (1 - start)), DETOUR, behind, -1));
    }

    /** Some seconds of its life from a moment on, as a recording of its own. */
    public ParticleRecording during(double start, double seconds) {
        Vector3fc behind = detour(start);
        return new ParticleRecording(
                spawnState.withMotion(place(start), velocity(start)).withLifetime((float) seconds),
                moment -> shifted(sample(start + moment * seconds / spawnState.span()), DETOUR, behind, -1));
    }

    /** Returns the recording multiplied by an inherited colour and scale. */
    public ParticleRecording times(Vec3 tint, Vec3 scale) {
        return new ParticleRecording(spawnState, moment -> {
            float[] sample = sample(moment);
            for (int component = 0; component < 3; component++) {
                sample[COLOR + component] *= JomlConversions.of(tint).get(component);
                sample[SCALE + component] *= JomlConversions.of(scale).get(component);
            }
            return sample;
        });
    }

    /**
     * Returns the recording rising, falling and ending as another does, so that one path can bounce both off the same
     * floor.
     *
     * @param own the fraction of its own rise that it keeps
     */
    ParticleRecording matchingHeightOf(ParticleRecording other, Vector3fc up, float own) {
        BinaryOperator<Vector3fc> gap = (from, to) -> up.mul((to.dot(up) - from.dot(up)) * (1 - own), new Vector3f());
        return new ParticleRecording(
                spawnState
                        .withMotion(
                                spawnState
                                        .position()
                                        .add(
                                                gap.apply(spawnState.position(), other.spawnState.position()),
                                                new Vector3f()),
                                spawnState
                                        .velocity()
                                        .add(
                                                gap.apply(spawnState.velocity(), other.spawnState.velocity()),
                                                new Vector3f()))
                        .withLifetime(other.spawnState.lifetime()),
                moment -> shifted(
                        sample(moment),
                        DETOUR,
                        up,
                        other.detour(moment).sub(detour(moment)).dot(up)));
    }

    /**
     * Returns the same life, with as much of its detour as possible replaced by a different initial velocity.
     *
     * @param drag per second, which makes the change decay
     */
    public ParticleRecording reaimed(double drag) {
        DoubleUnaryOperator left = moment -> StrictMath.exp(-drag * moment * spawnState.span());
        DoubleUnaryOperator displacement =
                moment -> drag > 1e-4 ? (1 - left.applyAsDouble(moment)) / drag : moment * spawnState.span();
        Vector3f change = new Vector3f();
        double weight = Float.MIN_NORMAL;
        for (int i = 0; i <= INTERVALS; i++) {
            double metres = displacement.applyAsDouble((double) i / INTERVALS);
            change.add(detour((double) i / INTERVALS).mul((float) metres));
            weight += metres * metres;
        }
        change.div((float) weight);
        return new ParticleRecording(
                spawnState.withMotion(
                        spawnState.position(), spawnState.velocity().add(change, new Vector3f())),
                moment -> shifted(
                        shifted(sample(moment), DETOUR, change, -displacement.applyAsDouble(moment)),
                        VELOCITY,
                        change,
                        left.applyAsDouble(moment)));
    }

    private static float[] shifted(float[] sample, int first, Vector3fc by, double factor) {
        for (int component = 0; component < 3; component++) {
            sample[first + component] += (float) (by.get(component) * factor);
        }
        return sample;
    }

    private float[] sample(double moment) {
        float[] sample = new float[SAMPLE_SIZE];
        for (int component = 0; component < SAMPLE_SIZE; component++) {
            sample[component] = at(moment, component);
        }
        return sample;
    }

    private Vector3f vector(double moment, int first) {
        return new Vector3f(at(moment, first), at(moment, first + 1), at(moment, first + 2));
    }

    private float at(double moment, int component) {
        double place = Math.clamp(moment, 0, 1) * INTERVALS;
        int before = Math.min((int) place, INTERVALS - 1);
        return FloatMath.mix(samples[before][component], samples[before + 1][component], (float) (place - before));
    }
}
