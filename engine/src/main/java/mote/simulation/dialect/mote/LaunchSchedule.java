package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.EffectContents;
import mote.simulation.particle.EffectPlayback;

/** Starts an effect's own emitters in their phases: after its delay, on a trigger, and on a stop. */
final class LaunchSchedule implements SimulationState {
    /** Starts one of them. */
    interface Starter {
        void start(CompiledLaunch launch, int seed);
    }

    private final EffectPlayback playback;
    private final Starter starter;

    /** The triggers that have been fired since the last step. */
    private final List<String> fired = new ArrayList<>();

    /** The launches that wait for a stop. */
    private final List<CompiledLaunch> outros = new ArrayList<>();

    /** The launches that wait for their nested effect to begin. */
    private final List<CompiledLaunch> delayed = new ArrayList<>();

    private double waitsUntil;
    private int firings;
    private boolean hasStarted;
    private boolean isOver = true;

    LaunchSchedule(EffectPlayback playback, Starter starter) {
        this.playback = playback;
        this.starter = starter;
    }

    /** It keeps its playback from finishing for as long as anything may still be started. */
    void begin(EffectContents contents) {
        fired.clear();
        outros.clear();
        delayed.clear();
        waitsUntil = contents.waitsUntil();
        firings = 0;
        hasStarted = false;
        isOver = false;
        playback.retain();
    }

    void fire(String trigger) {
        if (!isOver) {
            fired.add(trigger);
        }
    }

    /** Whether only the game can make it start anything more. */
    boolean isIdle() {
        return isOver || (hasStarted && fired.isEmpty() && delayed.isEmpty() && !hasDueOutros());
    }

    void step() {
        if (isOver) {
            return;
        }
        if (!hasStarted && !playback.isStopped() && playback.time() > SpawnSchedule.TIME_EPSILON) {
            hasStarted = true;
            startIntro();
        }
        if (hasStarted) {
            startDelayed();
            startTriggered();
            startOutros();
        }
        isOver = playback.isStopped() || (hasStarted && delayed.isEmpty() && hasReached(waitsUntil));
        if (isOver) {
            playback.release();
        }
    }

    private void startIntro() {
        List<CompiledLaunch> launches = playback.effect.moteLaunches();
        for (int i = 0; i < launches.size(); i++) {
            CompiledLaunch launch = launches.get(i);
            switch (launch.source().timeRange().startOn()) {
                case PLAY -> {
                    if (launch.prewarmsLater()) {
                        delayed.add(launch);
                    } else {
                        starter.start(launch, seedOf(launch));
                    }
                }
                case STOP -> outros.add(launch);
                case TRIGGER -> {}
            }
        }
    }

    private void startDelayed() {
        for (int i = 0; i < delayed.size() && !playback.isStopped(); i++) {
            CompiledLaunch launch = delayed.get(i);
            if (playback.time() > launch.parents().delay() + SpawnSchedule.TIME_EPSILON) {
                starter.start(delayed.remove(i--), seedOf(launch));
            }
        }
    }

    private void startTriggered() {
        List<CompiledLaunch> launches = playback.effect.moteLaunches();
        for (int f = 0; f < fired.size() && !playback.isStopped(); f++, firings++) {
            for (int i = 0; i < launches.size(); i++) {
                CompiledLaunch launch = launches.get(i);
                EmitterLaunch.TimeRange timing = launch.source().timeRange();
                if (timing.startOn() == EmitterLaunch.StartOn.TRIGGER
                        && timing.trigger().equals(fired.get(f))
                        && hasReached(launch.parents().delay())
                        && !hasReached(launch.parents().end())) {
                    starter.start(launch, Hashes.combine(seedOf(launch), firings));
                }
            }
        }
        fired.clear();
    }

    /** A nested effect that has not begun has no outro. */
    private void startOutros() {
        for (int i = 0; i < outros.size(); i++) {
            CompiledLaunch launch = outros.get(i);
            boolean isDue = playback.isStopped()
                    ? playback.playsOutro()
                    : hasReached(launch.parents().end());
            if (isDue && hasReached(launch.parents().delay())) {
                starter.start(outros.remove(i--), seedOf(launch));
            }
        }
    }

    private boolean hasReached(double time) {
        return Math.max(playback.stepStart(), 0) >= time - SpawnSchedule.TIME_EPSILON;
    }

    private int seedOf(CompiledLaunch launch) {
        return Hashes.combine(playback.seed(), launch.identity());
    }

    private boolean hasDueOutros() {
        for (int i = 0; i < outros.size(); i++) {
            if (playback.isStopped() || Float.isFinite(outros.get(i).parents().end())) {
                return true;
            }
        }
        return false;
    }
}
