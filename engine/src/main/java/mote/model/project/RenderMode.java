package mote.model.project;

import mote.base.math.Vec2;
import mote.kernel.curve.Curve;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.kernel.schema.VariantKeyName;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What a particle is drawn as. */
@VariantKeyName(tag = "renderType")
public sealed interface RenderMode {
    /** A flat textured quad. */
    @ModuleType(help = "A flat texture, or a plain rectangle without one.")
    record Billboard(
            @Property(label = "Sprite", help = "The texture and its orientation.")
            Sprite configurationData) implements RenderMode {}

    /** A model. */
    @ModuleType(help = "A model, scaled and rotated with the particle.")
    record Mesh(
            @Property(label = "Model", help = "The model.") Model configurationData) implements RenderMode {}

    /** A mesh made from a few numbers. */
    @MoteOnly
    @ModuleType(
            name = "ParametricMesh",
            help = "An arc, ring, cylinder, cone or dome, for slashes, shock waves and shields.")
    record Parametric(
            @Property(label = "Mesh", help = "The shape.") ParametricMeshSettings configurationData)
            implements RenderMode {}

    /** A jagged line. */
    @MoteOnly
    @ModuleType(
            help = "A jagged, forking line from each particle to a point: lightning, or with no jaggedness a laser.")
    record Beam(
            @Property(label = "Beam", help = "The beam's settings.")
            BeamSettings configurationData) implements RenderMode {}

    /** One strip through all the particles. */
    @MoteOnly
    @ModuleType(help = "One strip through all the particles, in spawn order, so that forces can bend it.")
    record Strip(
            @Property(label = "Strip", help = "The strip's settings.")
            StripSettings configurationData) implements RenderMode {}

    /**
     * Whether particles rotate with their emitter. Meshes do, unless they are aligned to their velocity, which the
     * emitter has already rotated.
     */
    default boolean rotatesWithEmitter() {
        return (this instanceof Mesh(Model model) && !model.alignToVelocity())
                || (this instanceof Parametric(ParametricMeshSettings mesh) && !mesh.alignToVelocity());
    }

    /**
     * Whether particles are sprites with an axis, which turns with their emitter while their own rotation is a roll.
     */
    default boolean hasSpriteAxis() {
        return this instanceof Billboard(Sprite sprite)
                && (sprite.facing() == BillboardFacing.AXIS || sprite.facing() == BillboardFacing.FLAT);
    }

    /** Whether particles are sprites that lie in the plane of the screen. */
    default boolean facesCamera() {
        return this instanceof Billboard(Sprite sprite) && sprite.facing() == BillboardFacing.CAMERA;
    }

    /** Whether particles face, or are aligned to, the way that they travel. */
    default boolean followsVelocity() {
        return (this instanceof Billboard(Sprite sprite) && sprite.facing() == BillboardFacing.VELOCITY)
                || (this instanceof Mesh(Model model) && model.alignToVelocity())
                || (this instanceof Parametric(ParametricMeshSettings mesh) && mesh.alignToVelocity());
    }

    /** The settings of a billboard. */
    record Sprite(
            @RefersTo(AssetLibrary.SPRITE_SHEETS)
            @Property(label = "Sprite sheet", help = "The texture and its frames.")
            @Nullable
            Integer spriteSheetId,

            @MoteOnly @Property(help = "How it is oriented.")
            BillboardFacing facing,

            @MoteOnly
            @Property(
                    help = "The axis that it stands along or lies across, when facing by axis or flat.",
                    initial = "[0, 1, 0]")
            Vec3 axis,

            @MoteOnly
            @Property(
                    help = "When facing by velocity, it is lengthened by the distance that it travels in this time.",
                    unit = "s",
                    min = 0,
                    initial = "0.05")
            float stretch,

            @MoteOnly
            @Property(help = "The point of it that sits on the particle: (0, −0.5) is the middle of its bottom edge.")
            Vec2 pivot,

            @MoteOnly
            @Property(
                    help = "Plays the sheet over a particle's life, 0 being the first frame and 1 the last, instead"
                            + " of at the sheet's rate.",
                    initial = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}")
            @Nullable
            Curve frameOverLife,

            @MoteOnly @Property(help = "Start each particle on a random frame.")
            boolean randomStartFrame,

            @MoteOnly @Property(help = "Fade from frame to frame, instead of cutting.")
            boolean blendFrames,

            @MoteOnly
            @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
            @Property(
                    label = "Decal depth",
                    help =
                            "Projects a flat sprite onto whatever is opaque within this distance of it. Where nothing is, it lies flat.",
                    unit = "m",
                    min = 0,
                    initial = "0.5")
            @Nullable
            Float decalDepth) {}

    /** The settings of a mesh. */
    record Model(
            @RefersTo(AssetLibrary.MODELS) @Property(label = "Model", help = "The shape.")
            int modelId,

            @RefersTo(AssetLibrary.IMAGES)
            @Property(
                    label = "Image",
                    help = "Its texture. Without one, a mote emitter shows the model's own textures and colours.")
            @Nullable
            Integer imageId,

            @MoteOnly @Property(help = "Shade it by the scene's light.", initial = "true")
            boolean lit,

            @MoteOnly @Property(help = "Draw its back faces too.")
            boolean twoSided,

            @MoteOnly @Property(help = "Point its Y axis along its velocity.")
            boolean alignToVelocity) {}
}
