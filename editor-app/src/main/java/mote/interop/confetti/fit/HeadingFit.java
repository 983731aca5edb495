package mote.interop.confetti.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The steady spin that best follows a cohort's direction of travel. Confetti cannot point a mesh along its velocity,
 * but it can spin one.
 *
 * @param start the initial direction, of length 1
 * @param spin radians a second
 */
public record HeadingFit(Vector3fc start, Vector3fc spin) {
    private static final int SAMPLES = 16;

    /** Fits a straight line to the angle about the cohort's main axis of rotation. */
    public static HeadingFit of(Cohort cohort) {
        List<Vector3f> directions = new ArrayList<>();
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < SAMPLES; i++) {
            double moment = moment(i);
            Vector3f direction = cohort.centre(recording -> recording.direction(moment));
            if (direction.length() > 1e-4) {
                directions.add(direction.normalize());
                times.add(moment * cohort.span());
            }
        }
        Vector3f mean = new Vector3f();
        Vector3f axis = new Vector3f();
        for (int i = 0; i < directions.size(); i++) {
            mean.add(directions.get(i));
            axis.add(directions.get(Math.max(i - 1, 0)).cross(directions.get(i), new Vector3f()));
        }
        if (axis.length() < 1e-2) {
            return new HeadingFit(mean.length() > 0 ? mean.normalize() : new Vector3f(0, 1, 0), new Vector3f());
        }
        axis.normalize();
        List<Vector3f> flat = directions.stream()
                .map(each -> each.fma(-each.dot(axis), axis, new Vector3f()))
                .toList();
        double meanTime = times.stream().mapToDouble(time -> time).average().orElseThrow();
        double angle = 0;
        double angles = 0;
        double slope = 0;
        double weight = 0;
        for (int i = 0; i < flat.size(); i++) {
            Vector3f before = flat.get(Math.max(i - 1, 0));
            angle += StrictMath.atan2(before.cross(flat.get(i), new Vector3f()).dot(axis), before.dot(flat.get(i)));
            angles += angle;
            slope += angle * (times.get(i) - meanTime);
            weight += (times.get(i) - meanTime) * (times.get(i) - meanTime);
        }
        double speed = slope / weight;
        float lift = mean.dot(axis) / flat.size();
        Vector3f start = flat.getFirst()
                .normalize((float) Math.sqrt(Math.max(1 - lift * lift, 0)))
                .rotate(JomlConversions.axisAngle(axis, angles / flat.size() - speed * meanTime))
                .fma(lift, axis);
        return start.isFinite()
                ? new HeadingFit(start, axis.mul((float) speed))
                : new HeadingFit(directions.getFirst(), new Vector3f());
    }

    /** The mean angle, in radians, between this fit and the headings of a cohort's moving particles. */
    public double error(Cohort cohort) {
        return cohort.mean(recording -> IntStream.range(0, SAMPLES)
                .mapToDouble(HeadingFit::moment)
                .filter(moment -> recording.direction(moment).length() > 0)
                .map(moment -> StrictMath.acos(
                        Math.clamp(at(moment * recording.spawnState().span()).dot(recording.direction(moment)), -1, 1)))
                .average()
                .orElse(0));
    }

    /** The features that particles must share for one spin to suit them, in units of a tolerance in radians. */
    public static DoubleStream features(ParticleRecording recording, double tolerance) {
        return DoubleStream.of(0.1, 0.5, 0.9)
                .flatMap(moment -> CohortFeatures.of(recording.direction(moment), 1 / tolerance));
    }

    private Vector3f at(double seconds) {
        return spin.length() > 0
                ? start.rotate(
                        JomlConversions.axisAngle(spin.normalize(new Vector3f()), spin.length() * seconds),
                        new Vector3f())
                : new Vector3f(start);
    }

    private static double moment(int sample) {
        return (sample + 0.5) / SAMPLES;
    }
}
