package mote.interop.importer.godot;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.base.math.Vec2;
import mote.interop.importer.build.AppearanceBuilder;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.Meshes;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.SourceFiles;
import mote.model.asset.TriangleMesh;
import mote.model.project.BillboardFacing;
import mote.model.project.BlendMode;
import mote.spi.Rgba;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * Imports how a 3D node's particles are drawn: its mesh and that mesh's material. A flat billboard becomes a sprite.
 */
final class GodotMeshes {
    private static final int FIXED_Y = 2;
    private static final int PARTICLE_BILLBOARD = 3;

    /** What Godot 3 calls the properties of a material, by Godot 4's names. */
    private static final Map<String, String> OLD_NAMES = Map.of(
            "transparency", "flags_transparent",
            "blend_mode", "params_blend_mode",
            "billboard_mode", "params_billboard_mode",
            "billboard_keep_scale", "params_billboard_keep_scale",
            "cull_mode", "params_cull_mode",
            "no_depth_test", "flags_no_depth_test",
            "emission_energy_multiplier", "emission_energy",
            "proximity_fade_enabled", "proximity_fade_enable",
            "use_point_size", "flags_use_point_size");

    private final GodotParticles particles;
    private final EmitterBuilder emitter;
    private final Losses losses;
    private final GodotAppearance appearance;
    private final Optional<GodotResources.Resource> mesh;
    private final Fields shape;
    private final Fields material;
    private final Optional<Texture> texture;

    /** Whether the material is a shader's, of which only a texture can be guessed. */
    private final boolean isCustom;

    GodotMeshes(GodotParticles particles) {
        this.particles = particles;
        emitter = particles.emitter();
        losses = particles.losses();
        appearance = new GodotAppearance(particles);
        GodotResources resources = particles.resources();
        Fields none = new Fields("", Map.of());
        mesh = resources.at(particles.node(), particles.isCpu() ? "mesh" : "draw_pass_1");
        shape = mesh.map(GodotResources.Resource::fields).orElse(none);
        Optional<GodotResources.Resource> found =
                resources.at(particles.node(), "material_override").or(() -> resources.at(shape, "material"));
        isCustom = found.filter(each -> !each.type().matches("SpatialMaterial|(Standard|ORM)Material3D"))
                .isPresent();
        Fields given = found.map(GodotResources.Resource::fields).orElse(none);
        material = isCustom ? none : given;
        String textureKey = given.keys().stream()
                .filter(key -> isCustom && key.matches("(?i)shader_param(eter)?/.*(albedo|main|tex).*"))
                .findFirst()
                .orElse("albedo_texture");
        texture = new GodotTextures(resources).at(given, textureKey);
        if (isCustom) {
            resources.drop(found.orElseThrow(), "the material", Impact.MAJOR);
        }
    }

    void apply() {
        String type = mesh.map(GodotResources.Resource::type).orElse("");
        int alignment = particles.node().integer("transform_align", 0);
        int billboard = material.integer(key("billboard_mode"), 0);
        boolean keepsScale = material.flag(key("billboard_keep_scale"), false);
        boolean isScaled = billboard == 0 || keepsScale || (particles.isGodot3() && billboard == PARTICLE_BILLBOARD);
        boolean followsVelocity = particles.flag("align_y") || alignment >= 2;
        appearance.setFlipbook(material, billboard == PARTICLE_BILLBOARD && texture.isPresent());
        GodotAppearance.Turning turning = appearance.turning();
        boolean turnsAboutY = particles.flag("rotate_y");
        double width;
        if (type.matches("(Quad|Plane)Mesh") && (billboard != 0 || alignment % 2 == 1 || isCustom)) {
            width = setSprite(type, isScaled);
            if (billboard == FIXED_Y) {
                emitter.appearance().sprite("facing", BillboardFacing.AXIS);
            } else if (followsVelocity && billboard == 0) {
                emitter.appearance().faceVelocity(0);
            } else if (billboard == PARTICLE_BILLBOARD) {
                emitter.roll(turning.start().times(-1), turning.change().times(-1));
            }
        } else if (type.endsWith("TrailMesh")) {
            double across = type.startsWith("Tube") ? 2 * shape.number("radius", 0.5) : shape.number("size", 1);
            shape.ignoreAll();
            width = appearance.setSize(new Vector3d(across), true);
            texture.ifPresent(emitter.appearance()::texture);
        } else {
            width = appearance.setSize(new Vector3d(1), isScaled) * setMesh(type, followsVelocity, billboard != 0);
            setMeshRotation(turning, turnsAboutY);
        }
        if (appearance.addTrail(width, texture) || mesh.isEmpty()) {
            emitter.appearance().hide();
        }
        setShading();
        Fields node = particles.node();
        IntStream.rangeClosed(2, 4)
                .filter(pass -> node.value("draw_pass_" + pass).isPresent() && pass <= node.integer("draw_passes", 1))
                .forEach(pass -> losses.dropped(Impact.MAJOR, "draw_pass_" + pass));
        node.ignore(
                "draw_passes|draw_skin|layers|visibility_(aabb|range.*)|extra_cull_margin|cast_shadow|gi_.*|lod_.*|sorting_.*"
                        + "|ignore_occlusion_culling|use_in_baked_light|generate_lightmap|lightmap_scale|portal_mode|custom_aabb");
        shape.ignore(
                "material|radial_segments|rings|ring_segments|subdivide_.*|custom_aabb|add_uv2|uv2_padding|lightmap_size_hint");
    }

    private String key(String name) {
        return particles.isGodot3() ? OLD_NAMES.getOrDefault(name, name) : name;
    }

    private boolean isUnshaded() {
        return particles.isGodot3() ? material.flag("flags_unshaded", false) : material.integer("shading_mode", 1) == 0;
    }

    private double[] planeSize(String type) {
        return type.equals("QuadMesh")
                ? GodotFile.numbers(shape, "size", 1, 1)
                : GodotFile.numbers(shape, "size", 2, 2);
    }

    private double setSprite(String type, boolean isScaled) {
        double[] size = planeSize(type);
        double[] offset = GodotFile.numbers(shape, "center_offset", 0, 0, 0);
        shape.ignore("orientation|flip_faces");
        // Godot lights a material unless told not to, and one that glows would only be dimmed by that here.
        if (!isCustom
                && !isUnshaded()
                && material.integer(key("blend_mode"), 0) == 0
                && !material.flag("emission_enabled", false)) {
            emitter.appearance().lightSprites();
        }
        texture.ifPresent(emitter.appearance()::texture);
        emitter.appearance().sprite("pivot", new Vec2(tidy(-offset[0] / size[0]), tidy(-offset[1] / size[1])));
        return appearance.setSize(new Vector3d(size[0], size[1], size[0]), isScaled);
    }

    /** Returns the mesh's width. */
    private double setMesh(String type, boolean followsVelocity, boolean isBillboard) {
        TriangleMesh model = model(type);
        boolean isTwoSided = shape.flag("flip_faces", false) || material.integer(key("cull_mode"), 0) != 0;
        if (mesh.isPresent()) {
            String name = mesh.get().file() == null
                    ? type.replace("Mesh", "").toLowerCase(Locale.ROOT)
                    : SourceFiles.stemOf(mesh.get().name());
            emitter.appearance()
                    .mesh(
                            name,
                            model,
                            texture,
                            Map.of(
                                    "lit",
                                    !isUnshaded() && !material.flag("emission_enabled", false),
                                    "twoSided",
                                    isTwoSided,
                                    "alignToVelocity",
                                    followsVelocity));
        }
        if (isBillboard) {
            losses.dropped(Impact.SLIGHT, "turning a solid mesh to the camera");
        }
        return 2
                * IntStream.range(0, model.vertexCount())
                        .mapToDouble(vertex -> Math.abs(model.get(vertex, 0)))
                        .max()
                        .orElse(0);
    }

    /** Godot 3's primitives are twice as large by default. */
    private TriangleMesh model(String type) {
        double unit = particles.isGodot3() ? 2 : 1;
        double radius = shape.number("radius", unit / 2);
        return switch (type) {
            case "QuadMesh", "PlaneMesh" -> plane(type);
            case "BoxMesh", "CubeMesh", "PrismMesh" -> {
                double[] size = GodotFile.numbers(shape, "size", unit, unit, unit);
                if (type.equals("PrismMesh")) {
                    shape.ignore("left_to_right");
                    losses.approximated(Impact.MINOR, "a PrismMesh", "it is a box");
                }
                yield Meshes.transformed(Meshes.cube(), new Matrix4d().scale(size[0], size[1], size[2]));
            }
            case "SphereMesh" ->
                Meshes.transformed(
                        Meshes.capsule(1, 0), new Matrix4d().scale(radius, shape.number("height", unit) / 2, radius));
            case "CapsuleMesh" ->
                Meshes.capsule(
                        radius,
                        particles.isGodot3() ? shape.number("mid_height", 1) : shape.number("height", 2) - 2 * radius);
            case "CylinderMesh" ->
                Meshes.cylinder(
                        shape.number("bottom_radius", unit / 2),
                        shape.number("top_radius", unit / 2),
                        shape.number("height", 2));
            case "TorusMesh" -> {
                Range radii = Range.between(shape.number("inner_radius", 0.5), shape.number("outer_radius", 1));
                yield Meshes.torus(radii.mean(), radii.halfWidth());
            }
            default -> mesh.map(this::modelFile).orElse(Meshes.quad());
        };
    }

    private TriangleMesh plane(String type) {
        double[] size = planeSize(type);
        double[] offset = GodotFile.numbers(shape, "center_offset", 0, 0, 0);
        int facing = shape.integer("orientation", type.equals("QuadMesh") ? 2 : 1);
        return Meshes.transformed(
                Meshes.quad(),
                new Matrix4d()
                        .translate(offset[0], offset[1], offset[2])
                        .rotateYXZ(facing == 0 ? Math.PI / 2 : 0, facing == 1 ? -Math.PI / 2 : 0, 0)
                        .scale(size[0], size[1], 1));
    }

    private TriangleMesh modelFile(GodotResources.Resource resource) {
        try {
            if (resource.file() != null && resource.name().matches("(?i).*\\.(obj|glb|gltf|fbx)")) {
                return new TriangleMesh(particles
                        .resources()
                        .project()
                        .files()
                        .model(resource.file())
                        .array());
            }
            particles.resources().drop(resource, "the mesh, for which a small sphere stands in,", Impact.MAJOR);
        } catch (IOException e) {
            losses.dropped(Impact.MAJOR, "the mesh " + JsonWriter.quote(resource.name()), FileErrors.explain(e));
        }
        return Meshes.capsule(0.1, 0);
    }

    /** A mesh's angle does nothing unless a flag gives it an axis. */
    private void setMeshRotation(GodotAppearance.Turning turning, boolean turnsAboutY) {
        if (particles.isFlat()) {
            emitter.roll(turning.start().times(-1), turning.change().times(-1));
        } else if (turnsAboutY) {
            emitter.rotation(Range.of(0), turning.start(), Range.of(0));
            Vector3d up = particles.isLocal()
                    ? new Vector3d(0, 1, 0)
                    : particles.transform().rotation().transform(new Vector3d(0, 1, 0));
            emitter.spin(vec(up), turning.change().slope().times(Math.toRadians(1) / emitter.meanLifetime()));
        }
    }

    private void setShading() {
        AppearanceBuilder look = emitter.appearance();
        int transparency = material.integer(key("transparency"), 0);
        BlendMode blend = appearance.blend(material.integer(key("blend_mode"), 0));
        boolean isSoft = material.flag(key("proximity_fade_enabled"), false);
        boolean isCutOut = material.flag("params_use_alpha_scissor", false) || transparency == 2 || transparency == 3;
        boolean isSolid = transparency == 0 && !isCutOut && !isSoft && !isCustom && blend == BlendMode.ALPHA;
        look.shade("blend", isSolid || isCutOut ? BlendMode.OPAQUE : blend);
        look.shade("softness", isSoft ? tidy(Math.abs(material.number("proximity_fade_distance", 1))) : 0f);
        look.shade("depthTest", !material.flag(key("no_depth_test"), false));
        look.shade("drawOrder", tidy(material.number("render_priority", 0)));
        double[] tiling = GodotFile.numbers(material, "uv1_scale", 1, 1);
        if (tiling[0] != 1 || tiling[1] != 1) {
            look.material("tiling", new Vec2(tidy(tiling[0]), tidy(tiling[1])));
        }
        boolean isSrgb = material.flag("vertex_color_is_srgb", false);
        boolean isLinear = !isSrgb && (particles.isCpu() || particles.isGodot3());
        GodotColors.apply(
                particles, tint(isSolid), isCustom || material.flag("vertex_color_use_as_albedo", false), isLinear);
        if (material.flag(key("use_point_size"), false)) {
            losses.dropped(Impact.MAJOR, "drawing a mesh's corners as points", "the mesh is drawn whole");
        }
        if (!isUnshaded() && !material.keys().isEmpty()) {
            losses.approximated(
                    Impact.SLIGHT, "the material's lighting", "it has no metal, gloss, rim, normal map or shadow");
        }
        material.ignore(
                "(params_|flags_)?((metallic|roughness|rim|normal|ao|clearcoat|anisotropy|specular|diffuse|backlight|subsurf"
                        + "|transmission|heightmap|depth|disable|do_not_receive|use_shadow|alpha_(scissor|hash|antialiasing)|shadow_to|emission"
                        + "|proximity_fade|texture_(filter|repeat)|cull_mode|point_size|use_particle_trails).*)");
    }

    /** Emitted light is added to the colour, where Mote multiplies both by the particle's. */
    private SrgbColor tint(boolean isSolid) {
        SrgbColor albedo = GodotFile.color(material, "albedo_color", SrgbColor.WHITE);
        double opacity = (isSolid ? 1 : albedo.a()) * (1 - particles.node().number("transparency", 0));
        double energy =
                material.flag("emission_enabled", false) ? material.number(key("emission_energy_multiplier"), 1) : 0;
        Rgba glow =
                GodotFile.color(material, "emission", new SrgbColor(0, 0, 0, 1)).linear();
        if (!(energy * (glow.r() + glow.g() + glow.b()) > 0)) {
            return albedo.withAlpha(opacity);
        }
        losses.approximated(Impact.SLIGHT, "the material's emission", "it is added to its colour");
        Rgba base = albedo.linear();
        return SrgbColor.ofLinear(
                base.r() + energy * glow.r(), base.g() + energy * glow.g(), base.b() + energy * glow.b(), opacity);
    }
}
