package mote.interop.confetti.fit;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.analysis.ParticleSpawnState;
import mote.model.project.EmitterLaunch;
import mote.spi.Rgba;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The features that particles must have in common to be one Confetti emitter, each in units of its tolerance. */
public final class CohortFeatures {
    /** The tolerance of the lifetime's logarithm. It splits a range from 2 to 3 into about three lifetimes. */
    private static final double LIFETIME = 0.07;

    private static final double BRIGHTNESS = 0.3;
    private static final double SIZE = 0.25;
    /** The tolerance of a colour channel, at a peak of 1. */
    private static final double HUE = 0.08;
    /**
     * A few cohorts cannot match detours that differ by more units than this, so those must not use up all the cohorts.
     */
    private static final double MAX_DETOUR_UNITS = 4;

    private final boolean matchesLifetime;
    private final boolean matchesColor;
    private final boolean inheritsSize;
    /** Per metre; 0 where it does not matter. */
    private final double detourWeight;

    private final double placeWeight;
    private final @Nullable Vector3fc up;

    public CohortFeatures(EmitterAnalysis analysis, boolean isRadial, boolean hasSegments) {
        Cohort all = analysis.all();
        List<EmitterLaunch> children = analysis.source().emitter().subEmitters();
        boolean usesPalette = hasSegments || AppearanceFit.needsPalette(analysis);
        matchesLifetime = usesPalette || analysis.hasDetours();
        matchesColor = usesPalette
                || children.stream().anyMatch(child -> child.handover().color());
        inheritsSize = children.stream().anyMatch(child -> child.handover().size());
        double tolerance = analysis.positionTolerance();
        up = analysis.floorNormal().orElse(null);
        double scatter = DoubleStream.of(0.2, 0.55, 0.9)
                .map(moment -> all.spread(recording -> recording.detour(moment)))
                .max()
                .orElseThrow();
        detourWeight = analysis.hasDetours() ? 1 / Math.max(tolerance, scatter / MAX_DETOUR_UNITS) : 0;
        placeWeight = isRadial || analysis.forces().swirls() ? 0 : positionVelocityCorrelation(all) / (4 * tolerance);
    }

    public DoubleStream of(ParticleRecording recording) {
        ParticleSpawnState spawnState = recording.spawnState();
        return Stream.of(
                        DoubleStream.of(
                                matchesLifetime ? StrictMath.log(spawnState.lifetime()) / LIFETIME : 0,
                                inheritsSize ? ofSize(recording) : 0),
                        matchesColor
                                ? DoubleStream.concat(ofColor(recording.color(0.1)), ofColor(recording.color(0.6)))
                                : DoubleStream.empty(),
                        of(recording.detour(0.2), detourWeight),
                        of(recording.detour(0.55), detourWeight),
                        of(recording.detour(0.9), detourWeight),
                        DoubleStream.of(
                                up == null ? 0 : spawnState.velocity().dot(up) * spawnState.span() * detourWeight),
                        of(spawnState.position(), placeWeight))
                .flatMapToDouble(features -> features);
    }

    public static DoubleStream of(Vector3fc vector, double weight) {
        return DoubleStream.of(vector.x() * weight, vector.y() * weight, vector.z() * weight);
    }

    public static double ofSize(ParticleRecording recording) {
        return StrictMath.log(Math.abs(recording.scale(0.4).x)) / SIZE;
    }

    private static DoubleStream ofColor(Rgba color) {
        double peak = Math.max(color.r(), Math.max(color.g(), color.b()));
        return DoubleStream.of(
                color.r() / peak / HUE,
                color.g() / peak / HUE,
                color.b() / peak / HUE,
                StrictMath.log(peak + 0.01) / BRIGHTNESS);
    }

    /** From 0 to 1: how strongly particles' initial velocities depend on their spawn positions. */
    private static double positionVelocityCorrelation(Cohort all) {
        Vector3f place = all.centre(recording -> recording.spawnState().position());
        double sum = 0;
        for (int component = 0; component < 3; component++) {
            int axis = component;
            sum += all.centre(recording -> recording
                            .spawnState()
                            .velocity()
                            .mul(recording.spawnState().position().get(axis) - place.get(axis), new Vector3f()))
                    .lengthSquared();
        }
        double spreads = all.spread(recording -> recording.spawnState().position())
                * all.spread(recording -> recording.spawnState().velocity());
        return spreads > 1e-6 ? Math.clamp(2 * Math.sqrt(sum) / spreads - 0.3, 0, 1) : 0;
    }
}
