package mote.model.project;

import java.util.Optional;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.spi.Attribute;
import mote.spi.Rotation;

/**
 * Everything in which the two dialects differ, apart from the worlds that step their particles. The compiler, the
 * render setup and the tools ask these questions instead of testing an emitter's dialect. Times are in seconds.
 */
public sealed interface DialectRules permits ConfettiRules, MoteRules {
    // Timing

    /** Whether a launch's delay postpones its start. */
    boolean appliesDelay(boolean triggered);

    /** Returns how long a launch has already run when it starts. */
    float prewarm(EmitterLaunch.TimeRange timing, boolean triggered);

    /** Returns when a launch starts, counted from its effect or its trigger. It is negative if it is prewarmed. */
    default double start(EmitterLaunch.TimeRange timing, boolean triggered) {
        return (appliesDelay(triggered) ? Math.max(timing.spawnTime(), 0) : 0) - (double) prewarm(timing, triggered);
    }

    /** Returns how long a launch runs, or how long one cycle of its loop takes. */
    double length(EmitterLaunch.TimeRange timing);

    /** The inverse of {@link #length}: returns the duration with which a launch with this delay runs for a length. */
    double durationFor(double length, float delay);

    boolean canLoop();

    /** Whether a launch can wait for a stop or a trigger, and last until a stop. */
    boolean hasPhases();

    /** Whether emission patterns are timed exactly, instead of by sums of floats. */
    boolean hasExactEmission();

    default boolean loops(EmitterLaunch.TimeRange timing) {
        return canLoop() && timing.loop();
    }

    // Properties and modules

    /** Whether a property has any effect. */
    boolean reads(Field field);

    /** Whether a module type belongs to the dialect. */
    boolean supports(ModuleVariant variant);

    /** Whether a launch follows its keyframes and its group. */
    boolean hasTransformTracks();

    /** Whether forces, motions and colliders can follow the effect instance, instead of staying in the world. */
    boolean modulesFollowEffect();

    /** Whether an emitter plays when its effect is nested in another. */
    boolean canBeNested();

    /** Whether properties can follow curves and gradients over a particle's life. */
    boolean hasCurves();

    /** Whether particles collide and arrive at targets, and so fire the triggers for those events. */
    boolean hasCollisions();

    /** Returns the space in which an emitter's particles are simulated. */
    Emitter.Space space(Emitter emitter);

    /** Returns where an emitter asks to be simulated. */
    SimulationMode simulationMode(Emitter emitter);

    // Compiling

    /** Returns the Euler angles, in degrees, that a launch really starts with. */
    Rotation launchRotation(EmitterLaunch launch);

    /** Returns how generators interpolate and multiply rotations. */
    Attribute<Rotation> rotationAttribute();

    /** Whether behaviours that set a colour multiply the spawn colour, instead of replacing it. */
    boolean keepsSpawnColor();

    /** Whether particles of a 2D project are spawned in its plane. */
    boolean spawnsInPlane();

    /** Whether facing and the by-speed behaviours follow a particle's whole movement, and not just its velocity. */
    boolean followsTravel();

    /** Whether colours and sizes may be computed when they are drawn, instead of in every step. */
    boolean canDeferVisualAttributes();

    // Drawing

    /** Returns an emitter's shading, or empty if it is drawn with Confetti's fixed render state. */
    Optional<DrawSettings> shading(Emitter emitter);

    /** Whether a render mode's options apply, such as facing, stretch, pivot and lighting. */
    boolean hasRenderOptions();

    /** Whether a mesh without an image shows the materials of its model file. */
    boolean usesModelMaterials();

    /**
     * Returns the size of a sprite sheet's frame along one axis, as a fraction of the image.
     *
     * @param framePixels unsigned
     * @param frames how many frames there are along that axis
     */
    float frameSize(int framePixels, int imagePixels, long frames);

    /** Returns the V coordinate of the top of a sprite sheet's grid, given its height as a fraction of the image. */
    float sheetTop(float gridHeight);

    /** Returns the word that marks an emitter of this dialect in the editor; empty for Mote's own. */
    String badge();
}
