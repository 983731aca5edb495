package mote.simulation;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mote.asset.Assets;
import mote.compile.Program;
import mote.dialect.confetti.ConfettiWorld;
import mote.particle.Crew;
import mote.particle.Pool;
import mote.particle.Surroundings;
import mote.path.Polyline;
import mote.project.Project;

/** One world in which a project's effects play. To play an edited project, or to go back in time, make a new one. */
public final class Simulation {
    /** After a stall, catching up further than this in one frame would only cause the next stall. */
    private static final int MOST_STEPS_IN_A_FRAME = 8;
    /** Of a step. It lets frames that add up to a whole step pay for one, whatever the rounding. */
    private static final double SLACK = 1e-4;

    private final Program program;
    private final Surroundings surroundings;
    private final ConfettiWorld confetti;
    private long steps;
    private double stepsOwed;

    public Simulation(Project project, Assets assets, Crew crew) {
        program = new Program(project);
        surroundings = new Surroundings(program);
        confetti = new ConfettiWorld(program, surroundings, crew);
    }

    public Program program() {
        return program;
    }

    /**
     * Starts an effect, beside any that are playing.
     *
     * @throws IllegalArgumentException if the project has no such effect
     */
    public void play(int effectId, float delaySeconds) {
        confetti.play(
                program.effect(effectId)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "there is no effect " + Integer.toUnsignedString(effectId))),
                delaySeconds);
    }

    /** The names of the points that modules ask the game for, such as {@code mouseCursor}. */
    public List<String> providers() {
        return program.parameters();
    }

    /** Sets a provider or a parameter to up to four numbers. A name that nothing reads is no error. */
    public void setParameter(String name, float... lanes) {
        int handle = program.parameters().indexOf(name);
        if (handle >= 0) {
            surroundings.setParameter(handle, lanes);
        }
    }

    public void step() {
        surroundings.tick();
        confetti.step();
        steps++;
    }

    /** Lets time pass, and takes the whole steps that it pays for, at most eight. Returns how many. */
    public int advance(double seconds) {
        stepsOwed += seconds * Math.round(1 / surroundings.step());
        int taken = 0;
        for (; stepsOwed >= 1 - SLACK && taken < MOST_STEPS_IN_A_FRAME; taken++) {
            step();
            stepsOwed--;
        }
        stepsOwed = Math.min(stepsOwed, 1);
        return taken;
    }

    public long steps() {
        return steps;
    }

    /** Seconds. */
    public float time() {
        return surroundings.time();
    }

    public int particleCount() {
        return surroundings.particles.used();
    }

    /** Running emitters, and ended ones whose particles live. */
    public int emitterCount() {
        return surroundings.emitters.used();
    }

    public int pathPointCount() {
        return surroundings.pathPoints.used();
    }

    /** Live particles by emitter id. An emitter that has none is left out. */
    public Map<Integer, Integer> particlesByEmitter() {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (Pool pool : pools()) {
            pool.forEachRun((emitter, _, start, end) -> counts.merge(emitter.id(), end - start, Integer::sum));
        }
        return counts;
    }

    /** Whether there is nothing left to see, and nothing more to come. */
    public boolean isFinished() {
        return !confetti.isEmitting() && particleCount() == 0 && surroundings.pathPoints.used() == 0;
    }

    /** The budgets that have been hit, in words for the designer. */
    public List<String> warnings() {
        return surroundings.warnings();
    }

    public ConfettiWorld confetti() {
        return confetti;
    }

    public List<Pool> pools() {
        return confetti.pools();
    }

    public List<Polyline> trails() {
        return confetti.trails().stream()
                .<Polyline>flatMap(trails -> trails.paths().stream())
                .toList();
    }

    public List<Polyline> ribbons() {
        return confetti.ribbons().stream()
                .<Polyline>flatMap(ribbons -> ribbons.paths().stream())
                .toList();
    }
}
