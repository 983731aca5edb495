package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.math.Vec2;
import mote.interop.importer.build.AppearanceBuilder;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.model.project.BillboardFacing;
import mote.model.project.DrawSettings;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Imports how a system's particles are drawn: its renderer, its materials and its trails. */
final class UnityRenderer {
    /** The metres across a game's screen, ten metres from its camera. Max Particle Size is a fraction of the screen. */
    private static final double TYPICAL_VIEW_WIDTH = 20;

    private static final int STRETCHED = 1;
    private static final int HORIZONTAL = 2;
    private static final int VERTICAL = 3;
    private static final int MESH = 4;
    private static final int NONE = 5;

    private static final int WORLD_ALIGNED = 1;
    private static final int LOCALLY_ALIGNED = 2;
    private static final int VELOCITY_ALIGNED = 4;

    private final UnitySystem system;
    private final UnityAssets assets;
    private final Fields renderer;
    private final AppearanceBuilder appearance;
    private final Losses losses;
    private final int mode;
    private final int alignment;

    UnityRenderer(UnitySystem system, UnityAssets assets) {
        this.system = system;
        this.assets = assets;
        renderer = system.renderer();
        appearance = system.emitter().appearance();
        losses = system.losses();
        mode = drawsParticles(renderer) ? renderer.integer("m_RenderMode", 0) : NONE;
        alignment = renderer.integer("m_RenderAlignment", 0);
    }

    static boolean drawsParticles(Fields renderer) {
        return renderer.flag("m_Enabled", true) && renderer.integer("m_RenderMode", 0) != NONE;
    }

    void apply() {
        UnityAppearance looks = new UnityAppearance(system);
        UnityRotation rotation = new UnityRotation(system);
        double length = renderer.number("m_LengthScale", 2);
        looks.setSize(
                new Vector3d(1, mode == STRETCHED ? length : 1, 1),
                mode == MESH,
                mode == MESH || mode == NONE
                        ? Double.POSITIVE_INFINITY
                        : TYPICAL_VIEW_WIDTH * renderer.number("m_MaxParticleSize", 0.5));
        if (mode == NONE) {
            looks.setColors(SrgbColor.WHITE);
        } else {
            UnityMaterial material = material(0);
            Optional<UnityTexture> sheet = UnityFlipbook.sheet(system, material.texture(), assets);
            looks.setColors(material.tint());
            if (mode == MESH) {
                setMesh(material, sheet, rotation);
            } else {
                setSprite(material, sheet, rotation);
            }
            setShading(material);
        }
        boolean isStrip = system.module("Trail")
                .filter(_ -> renderer.flag("m_Enabled", true))
                .map(this::addTrail)
                .orElse(false);
        if (mode == NONE && !isStrip) {
            appearance.hide();
        }
        system.module("UV")
                .ifPresent(module -> module.ignore("mode|timeMode|fps|frameOverTime|startFrame|speedRange|tiles[XY]"
                        + "|animationType|row(Index|Mode)|randomRow|cycles|uvChannelMask|sprites|flip[UV]"));
        system.module("Trail").filter(_ -> !renderer.flag("m_Enabled", true)).ifPresent(Fields::ignoreAll);
        reportRest();
    }

    private UnityMaterial material(int slot) {
        List<Fields> materials = renderer.parts("m_Materials");
        return new UnityMaterial(
                slot < materials.size() ? materials.get(slot) : new Fields("", Map.of()), assets, losses);
    }

    private void setSprite(UnityMaterial material, Optional<UnityTexture> sheet, UnityRotation rotation) {
        sheet.ifPresent(texture -> {
            // A stretched billboard leads with its texture's left side, and a sprite here with its top.
            appearance.texture(
                    mode == STRETCHED
                            ? texture.image().turned(true, texture.columns(), texture.rows())
                            : texture.image());
            UnityFlipbook.play(system, texture);
            appearance.sprite("blendFrames", material.blendsFrames() && texture.columns() * texture.rows() > 1);
        });
        if (material.isLit()) {
            appearance.lightSprites();
        }
        Vector3d pivot = UnityValues.vector(renderer, "m_Pivot", 0);
        appearance.sprite("pivot", new Vec2(tidy(-pivot.x), tidy((mode == STRETCHED ? 0.5 : 0) - pivot.y)));
        Vector3d up = system.worldAlignment().transform(new Vector3d(0, 0, 1));
        boolean isFixed = mode == 0 && (alignment == WORLD_ALIGNED || alignment == LOCALLY_ALIGNED);
        if (mode == STRETCHED) {
            appearance.faceVelocity(Math.abs(renderer.number("m_VelocityScale", 0)) / system.speed());
            losses.droppedUnless(renderer, "m_CameraVelocityScale", 0, Impact.SLIGHT);
            losses.droppedUnless(renderer, "m_FreeformStretching", 0, Impact.SLIGHT);
            return;
        } else if (mode == HORIZONTAL || mode == VERTICAL || isFixed) {
            appearance.sprite("facing", mode == VERTICAL ? BillboardFacing.AXIS : BillboardFacing.FLAT);
            appearance.sprite(
                    "axis", vec(isFixed ? alignment().mul(rotation.tilt()).transform(new Vector3d(0, -1, 0)) : up));
        } else if (alignment == VELOCITY_ALIGNED) {
            losses.dropped(Impact.MINOR, "a billboard's alignment to its velocity", "it faces the camera");
        }
        rotation.rollSprites(isFixed);
    }

    private Quaterniond alignment() {
        return alignment == LOCALLY_ALIGNED || alignment == VELOCITY_ALIGNED
                ? new Quaterniond()
                : system.worldAlignment();
    }

    private void setMesh(UnityMaterial material, Optional<UnityTexture> sheet, UnityRotation rotation) {
        UnityMeshes.Mesh mesh = UnityMeshes.read(renderer.part("m_Mesh"), assets, losses);
        Optional<Texture> texture = sheet.map(whole -> {
            if (whole.columns() * whole.rows() == 1) {
                return whole.image();
            }
            losses.dropped(Impact.MAJOR, "a flipbook on a mesh", "it shows the first frame");
            Texture image = whole.image();
            return image.cropped(
                    image.fileName(), 0, 0, image.width() / whole.columns(), image.height() / whole.rows());
        });
        appearance.mesh(
                mesh.name(),
                mesh.triangles(),
                texture,
                Map.of(
                        "lit",
                        material.isLit(),
                        "twoSided",
                        material.isTwoSided(),
                        "alignToVelocity",
                        alignment == VELOCITY_ALIGNED));
        rotation.turnMeshes(alignment());
        if (alignment == 0 || alignment == 3) {
            losses.approximated(
                    Impact.SLIGHT, "a mesh's alignment to the view", "it stands as it would for a camera in front");
        }
        if (UnityValues.vector(renderer, "m_Pivot", 0).length() > 0) {
            losses.dropped(Impact.MINOR, "a mesh's pivot");
        }
        if (Stream.of("m_Mesh1", "m_Mesh2", "m_Mesh3").anyMatch(key -> UnityObject.idIn(renderer.part(key)) != 0)) {
            losses.dropped(Impact.MINOR, "every mesh but the first");
        }
    }

    private void setShading(UnityMaterial material) {
        appearance.shade("blend", material.blend());
        appearance.shade("softness", tidy(material.softness()));
        // The order in its layer counts most, then its queue; a lower fudge is drawn later.
        appearance.shade(
                "drawOrder",
                tidy(renderer.number("m_SortingOrder", 0)
                        + material.queueOffset() / 1000.0
                        - renderer.number("m_SortingFudge", 0) / 100_000));
        appearance.shade(
                "sort",
                switch (renderer.integer("m_SortMode", 0)) {
                    case 1, 4 -> DrawSettings.Sort.NEAREST_ON_TOP;
                    case 2 -> DrawSettings.Sort.OLDEST_ON_TOP;
                    default -> DrawSettings.Sort.YOUNGEST_ON_TOP;
                });
        Vector3d tiling = material.tiling();
        if (tiling.x != 1 || tiling.y != 1) {
            appearance.material(
                    "tiling",
                    mode == STRETCHED
                            ? new Vec2(tidy(tiling.y), tidy(tiling.x))
                            : new Vec2(tidy(tiling.x), tidy(tiling.y)));
        }
        Vector3d flip = UnityValues.vector(renderer, "m_Flip", 0);
        system.module("UV").ifPresent(module -> flip.add(module.number("flipU", 0), module.number("flipV", 0), 0));
        for (int axis = 0; axis < 2; axis++) {
            if (flip.get(axis) > 0) {
                appearance.material((axis == 0) != (mode == STRETCHED) ? "flipAcross" : "flipAlong", true);
            }
            if (flip.get(axis) > 0 && flip.get(axis) != 0.5) {
                losses.approximated(Impact.SLIGHT, "Flip", "half of the particles are flipped");
            }
        }
    }

    /** Returns whether it has become a strip through the particles, in their place. */
    private boolean addTrail(Fields module) {
        UnityMaterial material = material(1);
        // A trail's texture runs along its U, and a path's here along its V.
        Optional<Texture> texture =
                material.texture().map(sheet -> sheet.image().turned(false, 1, 1));
        if (module.integer("mode", 0) != 0) {
            module.ignoreAll();
            if (mode == NONE) {
                appearance.strip(texture);
                appearance.shade("blend", material.blend());
                losses.approximated(
                        Impact.MINOR, "a ribbon trail", "it is one strip, in the particles' own widths and colours");
            } else {
                losses.dropped(Impact.MAJOR, "a ribbon trail", "add an emitter that is drawn as a Strip");
            }
            return mode == NONE;
        }
        double size = UnityValues.curve(system.initial(), "startSize", 1).mean().mean()
                * system.module("Size")
                        .map(overLife ->
                                UnityValues.curve(overLife, "curve", 1).mean().mean())
                        .orElse(1.0);
        CurveRange width = UnityValues.curve(module, "widthOverTrail", 1);
        float thickness =
                tidy(Math.abs(width.peak() * system.scale() * (module.flag("sizeAffectsWidth", true) ? size : 1)));
        SrgbColor tint =
                UnityValues.colors(module, "colorOverLifetime").other().at(0.5).times(material.tint());
        boolean inherits = module.flag("inheritParticleColor", true);
        Map<String, Object> style = new HashMap<>(Map.of(
                "startThickness",
                thickness,
                "endThickness",
                thickness,
                "appendParticleColor",
                inherits,
                "colorGradient",
                inherits ? List.of() : List.of(SrgbColor.WHITE.linear()),
                "gradient",
                UnityValues.colors(module, "colorOverTrail").other().times(tint).linear(),
                "blend",
                material.blend()));
        if (width.changes()) {
            style.put("widthCurve", width.times(1 / width.peak()).curve());
        }
        double seconds = UnityValues.curve(module, "lifetime", 1).mean().mean()
                * system.emitter().meanLifetime();
        appearance.trail(
                style,
                seconds,
                module.flag("dieWithParticles", true) ? 0 : seconds,
                module.number("minVertexDistance", 0.2) * system.scale(),
                texture);
        losses.approximated(Impact.SLIGHT, "Trails", "all have the length and the width of a typical particle's");
        losses.droppedUnless(module, "ratio", 1, Impact.MINOR);
        losses.droppedUnless(module, "textureMode", 0, Impact.SLIGHT);
        module.ignore(
                "ribbonCount|shadowBias|worldSpace|sizeAffectsLifetime|generateLightingData|splitSubEmitterRibbons|attachRibbonsToTransform|textureScale");
        return false;
    }

    private void reportRest() {
        if (mode != NONE) {
            losses.droppedUnless(renderer, "m_MinParticleSize", 0, Impact.SLIGHT);
            losses.droppedUnless(renderer, "m_MaskInteraction", 0, Impact.MINOR);
            losses.droppedUnless(renderer, "m_SortingLayer", 0, Impact.SLIGHT);
            if (renderer.number("m_MaxParticleSize", 0.5) < 0.5) {
                losses.dropped(Impact.SLIGHT, "m_MaxParticleSize");
            }
        }
        // What the other render modes use, what only a shader reads, and lighting, shadows and batching.
        renderer.ignore(UnityImporter.BOOKKEEPING
                + "|m_(Materials|RenderMode|Mesh.*|Pivot|Flip|Sort.*|M(in|ax)ParticleSize|MaskInteraction|.*VelocityScale"
                + "|.*Stretch.*|AllowRoll|NormalDirection|ApplyActiveColorSpace|.*VertexStream.*|.*Shadow.*|.*Probe.*|.*Lightmap.*|.*GI|.*Chart.*"
                + "|.*UV.*|Ray.*|StaticBatch.*|SubsetIndices|DynamicOccludee|MotionVectors|Render(ingLayerMask|erPriority)|Selected.*"
                + "|EnableGPUInstancing|SmallMeshCulling|ForceMeshLod)");
        losses.unread(renderer);
    }
}
