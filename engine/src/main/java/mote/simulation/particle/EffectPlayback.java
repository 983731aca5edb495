package mote.simulation.particle;

import java.util.List;
import java.util.stream.IntStream;
import mote.base.state.SimulationState;
import mote.model.project.Emitter;
import mote.simulation.compile.CompiledEffect;
import org.jspecify.annotations.Nullable;

/**
 * One playing of an effect instance, from a start until its last particle is gone, as its emitters see it. A restart
 * begins another, and leaves this one to finish where it is. The object is then reused.
 */
public final class EffectPlayback implements SimulationState {
    public final PlaybackMotion motion = new PlaybackMotion();

    /** One for each socket that its launches follow. */
    public final List<PlaybackMotion> socketMotions;

    public CompiledEffect effect;
    public InstanceSettings settings;

    /** Where each dialect's particles start sub-emitters of the other. */
    public CrossDialectLauncher moteWorld;

    public @Nullable CrossDialectLauncher confettiWorld;

    /** Its detail level, from 0, and the fraction of particles that are spawned at that. */
    public int detailLevel;

    public float detailQuality;

    /** Whether it is catching up, so that its events are in the past and are not reported. */
    public boolean isSilent;

    /** Its live particles. Those on the GPU count until they are certainly dead. */
    public int particles;

    private final SystemContext system;

    private int seed;
    private boolean hasExplicitSeed;
    private int serials;
    private double delay;
    private double time;
    private double stepStart;
    private int retainCount;
    private boolean isStopped;
    private boolean playsOutro;

    @SuppressWarnings("NullAway.Init") // It is begun before it is used.
    public EffectPlayback(SystemContext system, CompiledEffect effect, int sockets) {
        this.system = system;
        this.effect = effect;
        socketMotions = sockets == 0
                ? List.of()
                : IntStream.range(0, sockets)
                        .mapToObj(socket -> new PlaybackMotion())
                        .toList();
    }

    /** Makes it new, to start after a delay in seconds. */
    public void begin(InstanceSettings newSettings, double newDelay) {
        settings = newSettings;
        delay = newDelay;
        time = stepStart = -newDelay;
        detailLevel = 0;
        detailQuality = 1;
        particles = serials = retainCount = 0;
        isSilent = isStopped = playsOutro = false;
        jump();
    }

    /** These three do the same to its own motion and to its sockets'. */
    public void jump() {
        motion.jump();
        for (int i = 0; i < socketMotions.size(); i++) {
            socketMotions.get(i).jump();
        }
    }

    public void move(float frameFraction) {
        motion.step(frameFraction);
        for (int i = 0; i < socketMotions.size(); i++) {
            socketMotions.get(i).step(frameFraction);
        }
    }

    public void endFrame(boolean tookTime) {
        motion.endFrame(tookTime);
        for (int i = 0; i < socketMotions.size(); i++) {
            socketMotions.get(i).endFrame(tookTime);
        }
    }

    /** With an explicit seed, the randomness of its {@code confetti} emitters also depends on nothing else. */
    public void setSeed(int newSeed, boolean isExplicit) {
        seed = newSeed;
        hasExplicitSeed = isExplicit;
    }

    public int seed() {
        return seed;
    }

    public boolean hasExplicitSeed() {
        return hasExplicitSeed;
    }

    /** Returns the next number for one of its emitter instances, from 0. Their seeds depend on it. */
    public int nextSerial() {
        return serials++;
    }

    /** Returns the fraction of particles that its instance and its system let it spawn. */
    public float quality() {
        return settings.quality * system.quality;
    }

    /** Returns its delay in seconds. */
    public double delay() {
        return delay;
    }

    /** Begins a step that ends this many seconds after it was played. */
    public void beginStep(double elapsed) {
        stepStart = time;
        time = elapsed - delay;
    }

    /** Returns the seconds from its start to the end of the current step; below 0 during its delay. */
    public double time() {
        return time;
    }

    /** Returns the same to the start of that step. */
    public double stepStart() {
        return stepStart;
    }

    /** Ends its emitters and sub-emitters, and its particles fire no more triggers. Only the first call counts. */
    public void stop(boolean withOutro) {
        playsOutro |= withOutro && !isStopped;
        isStopped = true;
    }

    public boolean isStopped() {
        return isStopped;
    }

    /** Whether it was stopped in a way that starts the launches that wait for a stop. */
    public boolean playsOutro() {
        return playsOutro;
    }

    /** Returns the degrees by which the hues of one of its emitters are turned. */
    public float hueShiftOf(Emitter emitter) {
        return emitter.shading().keepHue() ? 0 : effect.hueShift().valueIn(settings.parameters);
    }

    /** Counts one more thing that keeps it from finishing: an emitter with its particles, a path, or a schedule. */
    public void retain() {
        retainCount++;
    }

    public void release() {
        retainCount--;
    }

    public boolean isRetained() {
        return retainCount > 0;
    }
}
