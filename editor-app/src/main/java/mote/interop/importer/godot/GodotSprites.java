package mote.interop.importer.godot;

import java.util.Map;
import java.util.Optional;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.module.visual.StretchOverLife;
import org.joml.Vector3d;

/** Imports how a 2D node's particles are drawn. */
final class GodotSprites {
    private GodotSprites() {}

    static void apply(GodotParticles particles) {
        EmitterBuilder emitter = particles.emitter();
        GodotResources resources = particles.resources();
        GodotAppearance appearance = new GodotAppearance(particles);
        Fields node = particles.node();
        Fields material = resources
                .at(materialOwner(particles), "material", "CanvasItemMaterial", Impact.MAJOR)
                .map(GodotResources.Resource::fields)
                .orElse(new Fields("", Map.of()));
        material.ignore("light_mode|render_priority");
        emitter.appearance().shade("blend", appearance.blend(material.integer("blend_mode", 0)));
        int order = particles
                .source()
                .upward()
                .mapToInt(each -> each.fields().integer("z_index", 0))
                .sum();
        emitter.appearance().shade("drawOrder", (float) order);

        // Without a texture, a particle is one pixel.
        Optional<Texture> texture = new GodotTextures(resources).at(node, "texture");
        texture.ifPresent(emitter.appearance()::texture);
        int[] grid =
                appearance.setFlipbook(material, material.flag("particles_animation", false) && texture.isPresent());
        double width = texture.map(image -> (double) image.width() / grid[0]).orElse(1.0);
        double height = texture.map(image -> (double) image.height() / grid[1]).orElse(1.0);
        if (appearance.addTrail(appearance.setSize(new Vector3d(width, height, width), true), texture)) {
            emitter.appearance().hide();
        }
        setRotation(particles, appearance.turning());

        SrgbColor tint = particles
                .source()
                .upward()
                .map(each -> GodotFile.color(each.fields(), "modulate", SrgbColor.WHITE))
                .reduce(GodotFile.color(node, "self_modulate", SrgbColor.WHITE), SrgbColor::times);
        GodotColors.apply(particles, tint, true, false);
        if (node.integer("texture_filter", 0) % 2 == 1 && texture.isPresent()) {
            particles.losses().dropped(Impact.SLIGHT, "the nearest-pixel texture filter");
        }
        if (node.value(particles.isCpu() ? "normalmap" : "normal_map").isPresent()) {
            particles.losses().dropped(Impact.SLIGHT, "the normal map");
        }
        particles.losses().droppedUnless(node, "skew", 0, Impact.MINOR);
        particles.losses().droppedUnless(node, "show_behind_parent", 0, Impact.SLIGHT);
        node.ignore(
                "material|use_parent_material|modulate|z_index|z_as_relative|light_mask|visibility_(rect|layer)|texture_repeat|y_sort_enabled");
    }

    private static Fields materialOwner(GodotParticles particles) {
        return particles
                .source()
                .upward()
                .map(GodotNode::fields)
                .filter(fields -> !fields.flag("use_parent_material", false))
                .findFirst()
                .orElse(particles.node());
    }

    private static void setRotation(GodotParticles particles, GodotAppearance.Turning turning) {
        EmitterBuilder emitter = particles.emitter();
        if (particles.flag("align_y")) {
            // Godot's Y runs down the texture, so it is the bottom that leads.
            emitter.appearance().faceVelocity(0);
            emitter.visual(new StretchOverLife(
                    CurveRange.of(-1).curve(),
                    CurveRange.of(-1).curve(),
                    CurveRange.of(1).curve()));
            return;
        }
        double ofNode = particles.isLocal()
                ? NodeTransform.angles(particles.transform().rotation()).z()
                : 0;
        emitter.roll(turning.start().plus(ofNode), turning.change());
    }
}
