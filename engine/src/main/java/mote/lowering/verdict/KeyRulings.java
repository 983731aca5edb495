package mote.lowering.verdict;

import static mote.lowering.verdict.Ruling.EXACT;
import static mote.lowering.verdict.Ruling.approximated;
import static mote.lowering.verdict.Ruling.dropped;

import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mote.project.Effect;
import mote.project.Finish;
import mote.project.Launch;
import mote.project.Shading;
import mote.project.Shell;
import mote.schema.Field;
import mote.schema.MoteOnly;

/** The ruling on each key of Mote's own, when it has other than its default. */
public final class KeyRulings {
    /** Records that Confetti lacks, and whose keys fare differently, so that each needs a ruling. */
    private static final Set<Class<?>> IN_PARTS =
            Set.of(Shading.class, Launch.Handover.class, Finish.class, Shell.class, Effect.Inner.class, Target.class);

    private static final Map<String, Ruling> RULINGS = new HashMap<>();

    static {
        // These change nothing that a game shows, or are judged by their parts.
        rule(
                EXACT,
                "Project.description",
                "Project.camera",
                "Project.editor",
                "Project.budget",
                "Emitter.simulation",
                "Project.target",
                "Project.parameters",
                "Asset.name",
                "Asset.enabled",
                "Library.colliders",
                "Library.materials",
                "Emitter.colliderIds",
                "Emitter.shading",
                "Shading.materialId",
                "PathStyle.materialId",
                "Launch.handover",
                "Launch.seed");
        rule(
                EXACT,
                "Emitter.dialect",
                "Shading.drawOrder",
                "Shading.depthTest",
                "Launch.group",
                "Effect.innerEffects",
                "Model.twoSided",
                "Target.player",
                "Inner.effectId",
                "Inner.delay",
                "Shell.form",
                "Shell.imageId",
                "Shell.edgeFade",
                "Shell.twoSided");
        rule(
                EXACT,
                "Drag.strength",
                "Drag.wind",
                "BurstList.bursts",
                "RandomSize.minimum",
                "RandomSize.maximum",
                "RandomSize.proportions",
                "RandomSize.seed",
                "PointShape.seed");
        rule(
                approximated(
                        Aspect.CONTROL,
                        "the export assumes that the game has switched lens flare off, and left exposure and bloom as"
                                + " they are"),
                "Target.flareIsOff");
        rule(
                approximated(Aspect.MESHES, "a few still pictures of it fade into each other"),
                "Shell.head",
                "Shell.tail");
        rule(
                approximated(Aspect.CONTROL, "the file cannot say so, and the export is for a game that takes 60"),
                "Project.stepsPerSecond");
        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "particles are born in the plane, in metres, but nothing keeps them there or sets the camera"),
                "Project.plane");
        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "Confetti's particles cannot follow the camera, so they fill only the space where they are"
                                + " born"),
                "Emitter.wrap");
        rule(approximated(Aspect.RANDOMNESS, "a fixed share of the particles fires it"), "Handover.probability");
        rule(approximated(Aspect.TEXTURES, "each particle keeps one of a few frames"), "Sprite.randomStartFrame");
        rule(
                approximated(
                        Aspect.TEXTURES,
                        "frames are held; in a crowd, particles fade into others that hold later ones"),
                "Sprite.blendFrames",
                "Sprite.frameOverLife");
        rule(
                approximated(Aspect.MESHES, "the light is baked into the model, and turns with it"),
                "Model.lit",
                "Shell.lit");
        rule(
                approximated(
                        Aspect.BLENDING,
                        "Confetti has its own, and the colours of mote emitters are levelled to suit it"),
                "Project.look");
        rule(approximated(Aspect.CONTROL, "the value is fixed at the parameter's default"), "Asset.bindings");
        rule(dropped(Aspect.CONTROL, "a Confetti game hears no events"), "Effect.markers");
        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "movement becomes a path, a loop of it stops after a minute, and turns are mixed over the"
                                + " whole run"),
                "Effect.groups",
                "Inner.keys",
                "Launch.keys");
        rule(
                approximated(Aspect.TIMING, "it runs for eleven days, as a Confetti game cannot stop an effect"),
                "TimeRange.loop");
        rule(
                approximated(
                        Aspect.TIMING,
                        "a stream that is slow to fill opens with a burst of particles in mid-life; anything else"
                                + " starts empty"),
                "TimeRange.prewarm");
        rule(
                approximated(Aspect.RANDOMNESS, "each group of parents hands on one value"),
                "Handover.color",
                "Handover.size");
        rule(approximated(Aspect.MOVEMENT, "the triggered emitter drifts at that velocity too"), "Handover.velocity");
        rule(
                approximated(Aspect.MOVEMENT, "the emitter is given its particle's velocity, forces and lifetime"),
                "Handover.follow");

        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "forces are placed where the emitter starts, and only the particles of a burst go along with"
                                + " its keys"),
                "Emitter.space");
        rule(approximated(Aspect.TIMING, "Confetti keeps every particle, so fewer are born"), "Emitter.capacity");
        rule(approximated(Aspect.MOVEMENT, TypeRulings.DETOUR), "Emitter.speedOverLife", "Force.strengthOverLife");
        rule(
                approximated(Aspect.MOVEMENT, "it is folded into the velocity at birth, and into paths"),
                "Force.applyMode");
        rule(approximated(Aspect.FACING, "particles spin steadily, at the curve's average"), "Emitter.spinOverLife");
        rule(
                approximated(Aspect.TIMING, "it fires when the particle dies"),
                "Triggers.collisionEmitterSpawnContext",
                "Triggers.arrivalEmitterSpawnContext");

        rule(
                approximated(
                        Aspect.BLENDING,
                        "Confetti only covers what is behind, so colours and textures are remade to look like this"
                                + " blend"),
                "Shading.blend",
                "PathStyle.blend");
        rule(approximated(Aspect.DRAW_ORDER, "particles are stacked in Confetti's own order"), "Shading.sort");
        rule(
                approximated(
                        Aspect.DRAW_ORDER, "Confetti has no depth, so nothing cuts the particle and nothing fades it"),
                "Shading.softness");
        rule(
                approximated(Aspect.TEXTURES, "Confetti cannot bend the picture, so a faint veil shows where it would"),
                "Shading.distortion");
        rule(
                approximated(
                        Aspect.FACING,
                        "a fast streak becomes a short trail; anything else is turned and foreshortened as the"
                                + " project's camera sees it"),
                "Sprite.facing",
                "Sprite.axis",
                "Sprite.stretch");
        rule(approximated(Aspect.TEXTURES, "the picture is moved within a larger cell"), "Sprite.pivot");

        rule(
                approximated(Aspect.FACING, "it turns steadily, in the way that comes nearest to its heading"),
                "Model.alignToVelocity",
                "Shell.alignToVelocity");

        rule(approximated(Aspect.PATHS, "it becomes the nearest straight taper"), "PathStyle.widthCurve");
        rule(
                approximated(Aspect.PATHS, "it is sampled at nine places, by point rather than by distance"),
                "PathStyle.gradient");
        rule(approximated(Aspect.PATHS, "the path runs straight from point to point"), "PathStyle.smoothing");
        rule(dropped(Aspect.PATHS, "Confetti's trails always face the eye, so this one is left out"), "Trail.blade");

        rule(
                approximated(Aspect.TEXTURES, "it is baked into the texture"),
                "Finish.tiling",
                "Finish.layer",
                "Finish.ramp");
        rule(approximated(Aspect.TEXTURES, "particles fade instead"), "Finish.dissolve");
        rule(
                approximated(Aspect.TEXTURES, "all particles show the texture the same way round"),
                "Finish.flipAcross",
                "Finish.flipAlong");
        rule(dropped(Aspect.TEXTURES, "Confetti's textures stand still"), "Finish.scroll");
        rule(
                dropped(Aspect.TEXTURES, "nothing in Confetti depends on where the eye is"),
                "Finish.fresnel",
                "Finish.cameraFade",
                "Finish.minimumWidth");
    }

    private KeyRulings() {}

    /**
     * So does each key of a type of Mote's own that is called exact, or one that is added later would be called so too.
     */
    public static boolean needsOne(Class<?> owner, Field field) {
        return field.isMoteOnly()
                || IN_PARTS.contains(owner)
                || (owner.isAnnotationPresent(MoteOnly.class) && TypeRulings.isExact(owner));
    }

    /** Empty if nobody has ruled on it. */
    public static Optional<Ruling> of(Field field) {
        return Optional.ofNullable(RULINGS.get(field.toString()));
    }

    private static void rule(Ruling ruling, String... keys) {
        for (String key : keys) {
            RULINGS.put(key, ruling);
        }
    }
}
