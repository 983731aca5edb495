package mote.interop.importer.godot;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mote.interop.importer.build.AppearanceBuilder;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.kernel.curve.Curve;
import mote.model.project.BlendMode;
import mote.module.visual.SizeBySpeed;
import mote.spi.Vec3;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Imports what 2D and 3D nodes have in common in how their particles look: size, rotation, flipbook and trail. */
record GodotAppearance(GodotParticles particles) {
    private static final List<BlendMode> BLENDS = List.of(
            BlendMode.ALPHA, BlendMode.ADDITIVE, BlendMode.MULTIPLY, BlendMode.MULTIPLY, BlendMode.PREMULTIPLIED);

    private static final int SUBTRACT = 2;
    private static final int MAX_FRAMES_A_SIDE = 256;

    /** Returns the blend mode of a material, of either kind. */
    BlendMode blend(int mode) {
        if (mode == SUBTRACT || mode < 0 || mode >= BLENDS.size()) {
            particles
                    .losses()
                    .approximated(
                            Impact.MAJOR, "subtractive blending", "it is Multiply, so its colours need inverting");
        }
        return BLENDS.get(Math.clamp(mode, 0, BLENDS.size() - 1));
    }

    /**
     * Sets the size, and returns its mean in metres across.
     *
     * @param base the size at a scale of 1, in the source's units
     * @param isScaled false if the material ignores the particles' scale
     */
    double setSize(Vector3dc base, boolean isScaled) {
        Fields process = particles.process();
        AppearanceBuilder appearance = particles.emitter().appearance();
        Range scale = particles.range("scale");
        Optional<List<CurveRange>> curves =
                particles.resources().curves(process, particles.keyOf("scale") + "_curve", 1);
        if (process.flag("split_scale", false)) {
            curves = Optional.of(Stream.of("x", "y", "z")
                    .map(axis -> particles
                            .resources()
                            .curve(process, "scale_curve_" + axis)
                            .orElse(CurveRange.of(1)))
                    .toList());
        }
        process.ignore("scale_curve_[xyz]");
        List<CurveRange> axes = curves.filter(_ -> isScaled).orElse(Collections.nCopies(3, CurveRange.of(1)));
        double longest = Math.max(Math.abs(base.get(base.maxComponent())), 1e-9);
        Range size = (isScaled ? scale : Range.of(1)).times(longest * particles.particleUnit());
        Vec3 proportions = vec(base.div(longest, new Vector3d()));
        if (Set.copyOf(axes).size() == 1) {
            appearance.size(axes.getFirst().times(size), proportions);
        } else {
            appearance.size(CurveRange.of(size), proportions);
            appearance.stretch(axes.get(0), axes.get(1), axes.get(2));
        }
        double speedUnit = particles.particleUnit() * particles.speed();
        Range speeds = particles.range("scale_over_velocity").times(speedUnit);
        particles.resources().curves(process, "scale_over_velocity_curve", 1).ifPresent(bySpeed -> {
            particles
                    .emitter()
                    .visual(new SizeBySpeed(
                            bySpeed.getFirst().curve(),
                            tidy(speeds.min()),
                            tidy(speeds.isRandom() ? speeds.max() : speedUnit)));
            if (Set.copyOf(bySpeed).size() > 1) {
                particles
                        .losses()
                        .approximated(Impact.MINOR, "scale_over_velocity_curve", "all axes follow the curve for X");
            }
        });
        return size.mean() * proportions.x();
    }

    /** Returns the anticlockwise angle at the start, and what is added to it over life, in degrees. */
    Turning turning() {
        CurveRange angle = particles.overLife("angle");
        double seconds = particles.emitter().meanLifetime() * particles.speed();
        // The angular velocity is multiplied by the age, and not summed over it.
        CurveRange spun = particles.overLife("angular_velocity").map((time, speed) -> time * seconds * speed);
        CurveRange bent = angle.sinceStart();
        return new Turning(
                angle.at(0),
                bent.isZero() ? spun : new CurveRange(sum(bent.one(), spun.one()), sum(bent.other(), spun.other())));
    }

    record Turning(Range start, CurveRange change) {}

    private static List<Curve.Key> sum(List<Curve.Key> one, List<Curve.Key> other) {
        return Keys.sampled(time -> Curve.valueAt(one, (float) time) + Curve.valueAt(other, (float) time));
    }

    /** Plays the frames that a material cuts its texture into, and returns their columns and rows. */
    int[] setFlipbook(Fields material, boolean isEnabled) {
        int columns = Math.clamp(material.integer("particles_anim_h_frames", 1), 1, MAX_FRAMES_A_SIDE);
        int rows = Math.clamp(material.integer("particles_anim_v_frames", 1), 1, MAX_FRAMES_A_SIDE);
        boolean loops = material.flag("particles_anim_loop", false);
        CurveRange offset = particles.overLife("anim_offset");
        CurveRange played = particles.overLife("anim_speed").map((time, speed) -> time * speed);
        if (!isEnabled || columns * rows == 1) {
            return new int[] {1, 1};
        }
        CurveRange position = new CurveRange(sum(offset.one(), played.one()), sum(offset.other(), played.other()));
        particles.emitter().appearance().flipbook(columns, columns * rows, position, loops);
        return new int[] {columns, rows};
    }

    /** Adds a trail if the node has one, and returns whether it has. */
    boolean addTrail(double width, Optional<Texture> texture) {
        Fields node = particles.node();
        if (particles.process().integer("trail_divisor", 1) > 1) {
            particles
                    .losses()
                    .dropped(
                            Impact.MAJOR,
                            "trail_divisor",
                            "particles scatter singly, instead of following each other in trails");
        }
        particles.process().ignore("trail_(size|color)_modifier");
        node.ignore("trail_(lifetime|sections|section_subdivisions)");
        if (!node.flag("trail_enabled", false)) {
            return false;
        }
        particles
                .emitter()
                .appearance()
                .trail(
                        Map.of("startThickness", tidy(width), "endThickness", tidy(width), "colorGradient", List.of()),
                        node.number("trail_lifetime", 0.3) / particles.speed(),
                        0,
                        width,
                        texture);
        particles.losses().approximated(Impact.MINOR, "the trail", "it is a flat strip of one width");
        return true;
    }
}
