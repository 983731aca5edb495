package mote.interop.confetti.report;

import static mote.interop.confetti.report.FeatureSupport.EXACT;
import static mote.interop.confetti.report.FeatureSupport.approximated;
import static mote.interop.confetti.report.FeatureSupport.dropped;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mote.kernel.schema.Field;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.PropertyId;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DrawSettings;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.ExportTarget;
import mote.model.project.Force;
import mote.model.project.Material;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.PathStyle;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.model.project.SubEmitterTriggers;
import mote.model.project.Trail;
import mote.module.emission.BurstList;
import mote.module.force.Drag;
import mote.module.generator.RandomSize;
import mote.module.shape.random.PointShape;

/** How well Confetti supports each key of Mote's own, when it does not have its default value. */
public final class PropertySupport {
    /** Records that Confetti lacks and whose keys are supported differently, so that each key needs an entry. */
    private static final Set<Class<?>> IN_PARTS = Set.of(
            DrawSettings.class,
            EmitterLaunch.Inherited.class,
            Material.class,
            ParametricMeshSettings.class,
            Effect.Nested.class,
            ExportTarget.class);

    private static final Map<PropertyId, FeatureSupport> SUPPORT = new HashMap<>();

    static {
        // These change nothing that a game shows, or are judged by their parts.
        register(
                EXACT,
                key(Project.class, "description"),
                key(Project.class, "camera"),
                key(Project.class, "editor"),
                key(Project.class, "budget"),
                key(Project.class, "stage"),
                key(AssetLibrary.class, "stageModels"),
                key(AssetLibrary.class, "scenarios"),
                key(AssetLibrary.class, "sounds"),
                key(Emitter.class, "simulation"),
                key(Project.class, "target"),
                key(Project.class, "parameters"),
                key(Asset.class, "name"),
                key(Asset.class, "enabled"),
                key(AssetLibrary.class, "colliders"),
                key(AssetLibrary.class, "materials"),
                key(Emitter.class, "colliderIds"),
                key(Emitter.class, "shading"),
                key(DrawSettings.class, "materialId"),
                key(PathStyle.class, "materialId"),
                key(EmitterLaunch.class, "handover"),
                key(EmitterLaunch.class, "seed"),
                key(Force.class, "relativeTo"),
                key(DrawSettings.class, "keepHue"),
                key(EmitterLaunch.TimeRange.class, "trigger"));
        register(
                approximated(LossCategory.CONTROL, "a Confetti game plays every effect in full"),
                key(Effect.class, "detailLevels"),
                key(Effect.class, "sleepWhenHidden"),
                key(Effect.class, "priority"),
                key(Emitter.class, "maxDetailLevel"));
        register(
                approximated(
                        LossCategory.BLENDING,
                        "colours and textures are turned separately, so hues differ a little where both are coloured"),
                key(Effect.class, "hueShift"));
        register(
                approximated(
                        LossCategory.MOVEMENT, "Confetti has no sockets, so it plays where the game puts the effect"),
                key(Effect.class, "socket"),
                key(EmitterLaunch.class, "socket"));
        register(
                dropped(
                        LossCategory.TIMING,
                        "a Confetti game can neither stop an effect nor fire a trigger, so it is left out, except where a nested effect's own stop starts it"),
                key(EmitterLaunch.TimeRange.class, "startOn"));
        register(
                approximated(
                        LossCategory.TIMING,
                        "particles stay for eleven days, at the size that they are held at, as a Confetti game cannot stop an effect"),
                key(Emitter.class, "holdUntilStopped"));
        register(
                approximated(
                        LossCategory.TIMING,
                        "its emitters end on time, but their last particles may still fire triggers"),
                key(Effect.Nested.class, "duration"));
        register(
                EXACT,
                key(Emitter.class, "dialect"),
                key(DrawSettings.class, "drawOrder"),
                key(DrawSettings.class, "depthTest"),
                key(EmitterLaunch.class, "group"),
                key(Effect.class, "innerEffects"),
                key(RenderMode.Model.class, "twoSided"),
                key(ExportTarget.class, "player"),
                key(Effect.Nested.class, "effectId"),
                key(Effect.Nested.class, "delay"),
                key(ParametricMeshSettings.class, "form"),
                key(ParametricMeshSettings.class, "imageId"),
                key(ParametricMeshSettings.class, "edgeFade"),
                key(ParametricMeshSettings.class, "twoSided"));
        register(
                EXACT,
                key(Drag.class, "strength"),
                key(Drag.class, "wind"),
                key(BurstList.class, "bursts"),
                key(RandomSize.class, "minimum"),
                key(RandomSize.class, "maximum"),
                key(RandomSize.class, "proportions"),
                key(RandomSize.class, "seed"),
                key(PointShape.class, "seed"));
        register(
                approximated(
                        LossCategory.CONTROL,
                        "the export assumes that the game has disabled lens flare, and left exposure and bloom as"
                                + " they are"),
                key(ExportTarget.class, "flareIsOff"));
        register(
                approximated(LossCategory.MESHES, "a few still images of it fade into each other"),
                key(ParametricMeshSettings.class, "head"),
                key(ParametricMeshSettings.class, "tail"));
        register(
                approximated(
                        LossCategory.CONTROL, "the file cannot say so, and the export is for a game that takes 60"),
                key(Project.class, "stepsPerSecond"));
        register(
                approximated(
                        LossCategory.MOVEMENT,
                        "particles spawn in the plane, in metres, but nothing keeps them there, snaps them to pixels or sets the camera"),
                key(Project.class, "plane"));
        register(
                approximated(
                        LossCategory.MOVEMENT,
                        "Confetti's particles cannot follow the camera, so they fill only the space where they spawn"),
                key(Emitter.class, "wrap"));
        register(
                approximated(LossCategory.RANDOMNESS, "a fixed fraction of the particles fires it"),
                key(EmitterLaunch.Inherited.class, "probability"));
        register(
                approximated(LossCategory.TEXTURES, "each particle keeps one of a few frames"),
                key(RenderMode.Sprite.class, "randomStartFrame"));
        register(
                approximated(
                        LossCategory.TEXTURES,
                        "frames are held; where many overlap, particles fade into others that hold later ones"),
                key(RenderMode.Sprite.class, "blendFrames"),
                key(RenderMode.Sprite.class, "frameOverLife"));
        register(
                approximated(LossCategory.MESHES, "the lighting is baked into the model, and rotates with it"),
                key(RenderMode.Model.class, "lit"),
                key(ParametricMeshSettings.class, "lit"));
        register(
                approximated(
                        LossCategory.BLENDING,
                        "Confetti has its own, and the colours of mote emitters are levelled to suit it"),
                key(Project.class, "look"));
        register(
                approximated(LossCategory.CONTROL, "the value is fixed at the parameter's default"),
                key(Asset.class, "bindings"));
        register(dropped(LossCategory.CONTROL, "a Confetti game receives no events"), key(Effect.class, "markers"));
        register(
                approximated(
                        LossCategory.MOVEMENT,
                        "movement becomes a path, a loop of it stops after a minute, and rotations are mixed over the"
                                + " whole run"),
                key(Effect.class, "groups"),
                key(Effect.Nested.class, "keys"),
                key(EmitterLaunch.class, "keys"));
        register(
                approximated(LossCategory.TIMING, "it runs for eleven days, as a Confetti game cannot stop an effect"),
                key(EmitterLaunch.TimeRange.class, "loop"),
                key(EmitterLaunch.TimeRange.class, "untilStopped"));
        register(
                approximated(
                        LossCategory.TIMING,
                        "a stream that is slow to fill opens with a burst of particles in mid-life; anything else"
                                + " starts empty"),
                key(EmitterLaunch.TimeRange.class, "prewarm"));
        register(
                approximated(LossCategory.RANDOMNESS, "each group of parents passes on one value"),
                key(EmitterLaunch.Inherited.class, "color"),
                key(EmitterLaunch.Inherited.class, "size"));
        register(
                approximated(LossCategory.MOVEMENT, "the triggered emitter drifts at that velocity too"),
                key(EmitterLaunch.Inherited.class, "velocity"));
        register(
                approximated(
                        LossCategory.MOVEMENT, "the emitter is given its particle's velocity, forces and lifetime"),
                key(EmitterLaunch.Inherited.class, "follow"));

        register(
                approximated(
                        LossCategory.MOVEMENT,
                        "forces are placed where the emitter starts, and only the particles of a burst go along with"
                                + " its keyframes"),
                key(Emitter.class, "space"));
        register(
                approximated(LossCategory.TIMING, "Confetti keeps every particle, so fewer are spawned"),
                key(Emitter.class, "capacity"),
                key(Emitter.class, "waitWhenFull"));
        register(
                approximated(LossCategory.MOVEMENT, ModuleSupport.DETOUR),
                key(Emitter.class, "speedOverLife"),
                key(Force.class, "strengthOverLife"));
        register(
                approximated(LossCategory.MOVEMENT, "it is folded into the initial velocity, and into paths"),
                key(Force.class, "applyMode"));
        register(
                approximated(LossCategory.FACING, "particles spin steadily, at the curve's average"),
                key(Emitter.class, "spinOverLife"));
        register(
                approximated(LossCategory.TIMING, "it fires when the particle dies"),
                key(SubEmitterTriggers.class, "collisionEmitterSpawnContext"),
                key(SubEmitterTriggers.class, "arrivalEmitterSpawnContext"));

        register(
                approximated(
                        LossCategory.BLENDING,
                        "Confetti has only alpha blending, so colours and textures are converted to look like this"
                                + " blend"),
                key(DrawSettings.class, "blend"),
                key(PathStyle.class, "blend"));
        register(
                approximated(LossCategory.DRAW_ORDER, "particles are drawn in Confetti's own order"),
                key(DrawSettings.class, "sort"));
        register(
                approximated(
                        LossCategory.DRAW_ORDER,
                        "Confetti has no depth, so nothing cuts the particle and nothing fades it"),
                key(DrawSettings.class, "softness"));
        register(
                approximated(
                        LossCategory.TEXTURES, "Confetti has no distortion, so a faint sprite shows where it would"),
                key(DrawSettings.class, "distortion"));
        register(
                approximated(
                        LossCategory.FACING,
                        "a fast streak becomes a short trail; anything else is rotated and foreshortened as the"
                                + " project's camera sees it"),
                key(RenderMode.Sprite.class, "facing"),
                key(RenderMode.Sprite.class, "axis"),
                key(RenderMode.Sprite.class, "stretch"));
        register(
                approximated(LossCategory.TEXTURES, "the image is moved within a larger cell"),
                key(RenderMode.Sprite.class, "pivot"));

        register(
                approximated(LossCategory.FACING, "it spins steadily, in the way that comes nearest to its heading"),
                key(RenderMode.Model.class, "alignToVelocity"),
                key(ParametricMeshSettings.class, "alignToVelocity"));

        register(
                approximated(LossCategory.PATHS, "it becomes the nearest straight taper"),
                key(PathStyle.class, "widthCurve"));
        register(
                approximated(LossCategory.PATHS, "it is sampled at nine places, by point rather than by distance"),
                key(PathStyle.class, "gradient"));
        register(
                approximated(LossCategory.PATHS, "the path runs straight from point to point"),
                key(PathStyle.class, "smoothing"));
        register(
                dropped(LossCategory.PATHS, "Confetti's trails always face the camera, so this one is left out"),
                key(Trail.class, "blade"));

        register(
                approximated(LossCategory.TEXTURES, "it is baked into the texture"),
                key(Material.class, "tiling"),
                key(Material.class, "layer"),
                key(Material.class, "ramp"));
        register(approximated(LossCategory.TEXTURES, "particles fade instead"), key(Material.class, "dissolve"));
        register(
                approximated(LossCategory.TEXTURES, "all particles show the texture the same way round"),
                key(Material.class, "flipAcross"),
                key(Material.class, "flipAlong"));
        register(dropped(LossCategory.TEXTURES, "Confetti's textures stand still"), key(Material.class, "scroll"));
        register(
                dropped(LossCategory.TEXTURES, "nothing in Confetti depends on where the camera is"),
                key(Material.class, "fresnel"),
                key(Material.class, "cameraFade"),
                key(Material.class, "minimumWidth"));
        register(
                dropped(
                        LossCategory.TEXTURES,
                        "Confetti has no shaders, so only the texture shows; render the graph to a flipbook first"),
                key(Material.class, "graph"));
        register(
                approximated(LossCategory.BLENDING, "particles glow, but light nothing around them"),
                key(Emitter.class, "light"));
        register(
                approximated(LossCategory.BLENDING, "particles keep their own colours, whatever the light"),
                key(DrawSettings.class, "lighting"));
        register(
                approximated(LossCategory.FACING, "Confetti has no depth, so it lies flat"),
                key(RenderMode.Sprite.class, "decalDepth"));
        register(approximated(LossCategory.TEXTURES, "frames are held"), key(SpriteSheet.class, "motionVectors"));
    }

    private PropertySupport() {}

    /**
     * Whether a key needs an entry. Each key of a Mote-only type that is called exact needs one, or a key added later
     * would be called exact too.
     */
    public static boolean needsEntry(Class<?> owner, Field field) {
        return field.isMoteOnly()
                || IN_PARTS.contains(owner)
                || (owner.isAnnotationPresent(MoteOnly.class) && ModuleSupport.isExact(owner));
    }

    /** Empty if the key has no entry. */
    public static Optional<FeatureSupport> of(Field field) {
        return Optional.ofNullable(SUPPORT.get(field.id()));
    }

    private static void register(FeatureSupport support, PropertyId... keys) {
        for (PropertyId key : keys) {
            SUPPORT.put(key, support);
        }
    }

    private static PropertyId key(Class<?> owner, String key) {
        return new PropertyId(owner, key);
    }
}
