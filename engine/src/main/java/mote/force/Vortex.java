package mote.force;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Columns;
import mote.math.Floats;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Swirls around an axis, hardest close to it.")
public record Vortex(
        @Property(label = "Reach", help = "Where it acts.") Influence spatialInfluence,

        @Property(help = "The direction it is centred on.", initial = "[0, 1, 0]")
        Vec3 axis,

        @Property(help = "The push around the axis, 1 m from it.", unit = "m/s²", initial = "5")
        float strength,

        @Property(help = "The pull towards the axis, 1 m from it.", unit = "m/s²", initial = "2")
        float pullStrength)
        implements ForceField, Checked, GpuModule {
    /** Metres. Nearer the axis than this it grows no stronger. */
    private static final float CORE = 0.1f;

    @Override
    public Kernel compile(Setup setup) {
        Vec3 up = axis.unit();
        int scratch = setup.scratch();
        return (bodies, acceleration) -> {
            Column radial = bodies.scratch(scratch);
            spatialInfluence.measureAround(up, bodies, radial);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float weight = radial.w()[i];
                if (weight == 0) {
                    acceleration.set(i, 0, 0, 0);
                    continue;
                }
                float distance = Columns.length(radial, i);
                float inverse = 1 / distance;
                float x = radial.x()[i] * inverse;
                float y = radial.y()[i] * inverse;
                float z = radial.z()[i] * inverse;
                float nearness = 1 / Floats.max(distance, CORE);
                acceleration.set(
                        i,
                        ((up.y() * z - y * up.z()) * strength - x * pullStrength) * weight * nearness,
                        ((up.z() * x - z * up.x()) * strength - y * pullStrength) * weight * nearness,
                        ((up.x() * y - x * up.y()) * strength - z * pullStrength) * weight * nearness);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        spatialInfluence
                .writeAround(glsl, axis)
                .let("strength", strength)
                .let("pull", pullStrength)
                .let("core", CORE)
                .code("""
                    if (weight != 0.0) {
                        vec3 outward = normalize(radial);
                        push = (cross(up, outward) * strength - outward * pull) * weight / max(length(radial), core);
                    }
                    """);
    }

    @Override
    public void check(Findings findings) {
        findings.needDirection("axis", axis);
    }
}
