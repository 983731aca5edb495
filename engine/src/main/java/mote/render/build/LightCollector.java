package mote.render.build;

import java.util.List;
import java.util.Objects;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.math.HueShift;
import mote.draw.DrawList;
import mote.model.project.ParticleLight;
import mote.render.element.InstanceStyle;
import mote.render.element.LightList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.ShownBatch;
import mote.simulation.particle.ParticleBlock;
import org.joml.Vector3f;

/** Turns the particles of emitters that have a light into point lights. */
final class LightCollector {
    private static final int RATIO_SALT = 5;

    private final ShownBatch shown = new ShownBatch();
    private final Vector3f position = new Vector3f();
    private final float[] color = new float[3];
    private final float[] light = new float[DrawList.LIGHT_FLOATS];

    void add(ParticleStore store, float lagFraction, InstanceStyle style, CameraView camera, LightList lights) {
        ParticleLight settings = Objects.requireNonNull(store.emitter().source().light());
        List<ParticleBlock> blocks = store.pool().blocks();
        for (int b = 0; b < blocks.size(); b++) {
            shown.load(store, blocks.get(b), lagFraction);
            for (int i = shown.start; i < shown.end; i++) {
                if (shown.age[i] >= 0
                        && Hashes.fraction(Hashes.combine(shown.seed[i], RATIO_SALT)) < settings.ratio()) {
                    describe(i, settings, style, camera);
                    lights.add(light, 0);
                }
            }
        }
    }

    private void describe(int index, ParticleLight settings, InstanceStyle style, CameraView camera) {
        color[0] = settings.color().r();
        color[1] = settings.color().g();
        color[2] = settings.color().b();
        for (int i = 0; settings.usesParticleColor() && i < 3; i++) {
            color[i] *= shown.color.lane(i)[index];
        }
        float opacity = FloatMath.saturate(shown.color.w()[index]);
        HueShift.apply(color, style.hueShift);
        float brightness = 0;
        for (int i = 0; i < 3; i++) {
            light[LightList.COLOR + i] =
                    Math.max(color[i] * style.tint[i] * style.tint[3] * opacity * settings.intensity(), 0);
            brightness += light[LightList.COLOR + i];
        }
        position.set(
                shown.position.x()[index],
                shown.position.y()[index],
                shown.position.z()[index]);
        if (style.deformation != null) {
            style.deformation.toWorld().transform(position);
        }
        float range = Math.max(settings.range() * style.scale, 0);
        ElementWriter.put(light, 0, position.x, position.y, position.z, range);
        // About the share of the view that it reaches, times its brightness.
        light[LightList.IMPORTANCE] =
                brightness * range * range / (range * range + position.distanceSquared(camera.position));
    }
}
