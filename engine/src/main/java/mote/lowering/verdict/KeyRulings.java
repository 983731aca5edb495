package mote.lowering.verdict;

import static mote.lowering.verdict.Ruling.EXACT;
import static mote.lowering.verdict.Ruling.approximated;
import static mote.lowering.verdict.Ruling.dropped;

import mote.project.Target;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mote.emission.BurstList;
import mote.force.Drag;
import mote.generator.RandomSize;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Finish;
import mote.project.Force;
import mote.project.Launch;
import mote.project.Library;
import mote.project.PathStyle;
import mote.project.Project;
import mote.project.Render;
import mote.project.Shading;
import mote.project.Shell;
import mote.project.Trail;
import mote.project.Triggers;
import mote.schema.Field;
import mote.schema.MoteOnly;
import mote.schema.PropertyId;
import mote.shape.random.PointShape;

/** The ruling on each key of Mote's own, when it has other than its default. */
public final class KeyRulings {
    /** Records that Confetti lacks, and whose keys fare differently, so that each needs a ruling. */
    private static final Set<Class<?>> IN_PARTS =
            Set.of(Shading.class, Launch.Handover.class, Finish.class, Shell.class, Effect.Inner.class, Target.class);

    private static final Map<PropertyId, Ruling> RULINGS = new HashMap<>();

    static {
        // These change nothing that a game shows, or are judged by their parts.
        rule(
                EXACT,
                key(Project.class, "description"),
                key(Project.class, "camera"),
                key(Project.class, "editor"),
                key(Project.class, "budget"),
                key(Emitter.class, "simulation"),
                key(Project.class, "target"),
                key(Project.class, "parameters"),
                key(Asset.class, "name"),
                key(Asset.class, "enabled"),
                key(Library.class, "colliders"),
                key(Library.class, "materials"),
                key(Emitter.class, "colliderIds"),
                key(Emitter.class, "shading"),
                key(Shading.class, "materialId"),
                key(PathStyle.class, "materialId"),
                key(Launch.class, "handover"),
                key(Launch.class, "seed"));
        rule(
                EXACT,
                key(Emitter.class, "dialect"),
                key(Shading.class, "drawOrder"),
                key(Shading.class, "depthTest"),
                key(Launch.class, "group"),
                key(Effect.class, "innerEffects"),
                key(Render.Model.class, "twoSided"),
                key(Target.class, "player"),
                key(Effect.Inner.class, "effectId"),
                key(Effect.Inner.class, "delay"),
                key(Shell.class, "form"),
                key(Shell.class, "imageId"),
                key(Shell.class, "edgeFade"),
                key(Shell.class, "twoSided"));
        rule(
                EXACT,
                key(Drag.class, "strength"),
                key(Drag.class, "wind"),
                key(BurstList.class, "bursts"),
                key(RandomSize.class, "minimum"),
                key(RandomSize.class, "maximum"),
                key(RandomSize.class, "proportions"),
                key(RandomSize.class, "seed"),
                key(PointShape.class, "seed"));
        rule(
                approximated(
                        Aspect.CONTROL,
                        "the export assumes that the game has switched lens flare off, and left exposure and bloom as"
                                + " they are"),
                key(Target.class, "flareIsOff"));
        rule(
                approximated(Aspect.MESHES, "a few still pictures of it fade into each other"),
                key(Shell.class, "head"),
                key(Shell.class, "tail"));
        rule(
                approximated(Aspect.CONTROL, "the file cannot say so, and the export is for a game that takes 60"),
                key(Project.class, "stepsPerSecond"));
        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "particles are born in the plane, in metres, but nothing keeps them there or sets the camera"),
                key(Project.class, "plane"));
        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "Confetti's particles cannot follow the camera, so they fill only the space where they are"
                                + " born"),
                key(Emitter.class, "wrap"));
        rule(
                approximated(Aspect.RANDOMNESS, "a fixed share of the particles fires it"),
                key(Launch.Handover.class, "probability"));
        rule(
                approximated(Aspect.TEXTURES, "each particle keeps one of a few frames"),
                key(Render.Sprite.class, "randomStartFrame"));
        rule(
                approximated(
                        Aspect.TEXTURES,
                        "frames are held; in a crowd, particles fade into others that hold later ones"),
                key(Render.Sprite.class, "blendFrames"),
                key(Render.Sprite.class, "frameOverLife"));
        rule(
                approximated(Aspect.MESHES, "the light is baked into the model, and turns with it"),
                key(Render.Model.class, "lit"),
                key(Shell.class, "lit"));
        rule(
                approximated(
                        Aspect.BLENDING,
                        "Confetti has its own, and the colours of mote emitters are levelled to suit it"),
                key(Project.class, "look"));
        rule(
                approximated(Aspect.CONTROL, "the value is fixed at the parameter's default"),
                key(Asset.class, "bindings"));
        rule(dropped(Aspect.CONTROL, "a Confetti game hears no events"), key(Effect.class, "markers"));
        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "movement becomes a path, a loop of it stops after a minute, and turns are mixed over the"
                                + " whole run"),
                key(Effect.class, "groups"),
                key(Effect.Inner.class, "keys"),
                key(Launch.class, "keys"));
        rule(
                approximated(Aspect.TIMING, "it runs for eleven days, as a Confetti game cannot stop an effect"),
                key(Launch.TimeRange.class, "loop"));
        rule(
                approximated(
                        Aspect.TIMING,
                        "a stream that is slow to fill opens with a burst of particles in mid-life; anything else"
                                + " starts empty"),
                key(Launch.TimeRange.class, "prewarm"));
        rule(
                approximated(Aspect.RANDOMNESS, "each group of parents hands on one value"),
                key(Launch.Handover.class, "color"),
                key(Launch.Handover.class, "size"));
        rule(
                approximated(Aspect.MOVEMENT, "the triggered emitter drifts at that velocity too"),
                key(Launch.Handover.class, "velocity"));
        rule(
                approximated(Aspect.MOVEMENT, "the emitter is given its particle's velocity, forces and lifetime"),
                key(Launch.Handover.class, "follow"));

        rule(
                approximated(
                        Aspect.MOVEMENT,
                        "forces are placed where the emitter starts, and only the particles of a burst go along with"
                                + " its keys"),
                key(Emitter.class, "space"));
        rule(
                approximated(Aspect.TIMING, "Confetti keeps every particle, so fewer are born"),
                key(Emitter.class, "capacity"));
        rule(
                approximated(Aspect.MOVEMENT, TypeRulings.DETOUR),
                key(Emitter.class, "speedOverLife"),
                key(Force.class, "strengthOverLife"));
        rule(
                approximated(Aspect.MOVEMENT, "it is folded into the velocity at birth, and into paths"),
                key(Force.class, "applyMode"));
        rule(
                approximated(Aspect.FACING, "particles spin steadily, at the curve's average"),
                key(Emitter.class, "spinOverLife"));
        rule(
                approximated(Aspect.TIMING, "it fires when the particle dies"),
                key(Triggers.class, "collisionEmitterSpawnContext"),
                key(Triggers.class, "arrivalEmitterSpawnContext"));

        rule(
                approximated(
                        Aspect.BLENDING,
                        "Confetti only covers what is behind, so colours and textures are remade to look like this"
                                + " blend"),
                key(Shading.class, "blend"),
                key(PathStyle.class, "blend"));
        rule(
                approximated(Aspect.DRAW_ORDER, "particles are stacked in Confetti's own order"),
                key(Shading.class, "sort"));
        rule(
                approximated(
                        Aspect.DRAW_ORDER, "Confetti has no depth, so nothing cuts the particle and nothing fades it"),
                key(Shading.class, "softness"));
        rule(
                approximated(Aspect.TEXTURES, "Confetti cannot bend the picture, so a faint veil shows where it would"),
                key(Shading.class, "distortion"));
        rule(
                approximated(
                        Aspect.FACING,
                        "a fast streak becomes a short trail; anything else is turned and foreshortened as the"
                                + " project's camera sees it"),
                key(Render.Sprite.class, "facing"),
                key(Render.Sprite.class, "axis"),
                key(Render.Sprite.class, "stretch"));
        rule(
                approximated(Aspect.TEXTURES, "the picture is moved within a larger cell"),
                key(Render.Sprite.class, "pivot"));

        rule(
                approximated(Aspect.FACING, "it turns steadily, in the way that comes nearest to its heading"),
                key(Render.Model.class, "alignToVelocity"),
                key(Shell.class, "alignToVelocity"));

        rule(approximated(Aspect.PATHS, "it becomes the nearest straight taper"), key(PathStyle.class, "widthCurve"));
        rule(
                approximated(Aspect.PATHS, "it is sampled at nine places, by point rather than by distance"),
                key(PathStyle.class, "gradient"));
        rule(
                approximated(Aspect.PATHS, "the path runs straight from point to point"),
                key(PathStyle.class, "smoothing"));
        rule(
                dropped(Aspect.PATHS, "Confetti's trails always face the eye, so this one is left out"),
                key(Trail.class, "blade"));

        rule(
                approximated(Aspect.TEXTURES, "it is baked into the texture"),
                key(Finish.class, "tiling"),
                key(Finish.class, "layer"),
                key(Finish.class, "ramp"));
        rule(approximated(Aspect.TEXTURES, "particles fade instead"), key(Finish.class, "dissolve"));
        rule(
                approximated(Aspect.TEXTURES, "all particles show the texture the same way round"),
                key(Finish.class, "flipAcross"),
                key(Finish.class, "flipAlong"));
        rule(dropped(Aspect.TEXTURES, "Confetti's textures stand still"), key(Finish.class, "scroll"));
        rule(
                dropped(Aspect.TEXTURES, "nothing in Confetti depends on where the eye is"),
                key(Finish.class, "fresnel"),
                key(Finish.class, "cameraFade"),
                key(Finish.class, "minimumWidth"));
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
        return Optional.ofNullable(RULINGS.get(field.id()));
    }

    private static void rule(Ruling ruling, PropertyId... keys) {
        for (PropertyId key : keys) {
            RULINGS.put(key, ruling);
        }
    }

    private static PropertyId key(Class<?> owner, String key) {
        return new PropertyId(owner, key);
    }
}
