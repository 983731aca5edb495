package mote.module.force;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "A shock wave: a shell that travels outward from a point, and pushes whatever it passes.",
        formula = "`unit(o)·strength·max(1 − x², 0)²·max(1 − ‖o‖/range, 0)`, `x = (‖o‖ − speed·t)/thickness`, once `t"
                + " = emitter's age − delay ≥ 0`. A range of 0 does not fade.")
public record Blast(
        @Property(help = "Where it starts.", unit = "m") Vec3 origin,

        @Property(help = "How long after the emitter's start it goes off.", unit = "s", min = 0)
        float delay,

        @Property(help = "How fast the shell grows.", unit = "m/s", min = 0, initial = "10")
        float speed,

        @Property(help = "From the shell's crest to its edge.", unit = "m", min = 0.001, initial = "1")
        float thickness,

        @Property(help = "The push at the crest, at the origin.", unit = "m/s²", initial = "60")
        float strength,

        @Property(help = "How far it gets before it has faded away; 0 for no limit.", unit = "m", min = 0)
        float range)
        implements ForceField, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveOrigin = LiveVector.of(setup, this, "origin", origin);
        LiveNumber liveDelay = LiveNumber.of(setup, this, "delay", delay);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        LiveNumber liveThickness = LiveNumber.of(setup, this, "thickness", thickness);
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber liveRange = LiveNumber.of(setup, this, "range", range);
        return (bodies, acceleration) -> {
            float[] origin = liveOrigin.get(bodies);
            float delay = liveDelay.get(bodies);
            float speed = liveSpeed.get(bodies);
            float thickness = liveThickness.get(bodies);
            float strength = liveStrength.get(bodies);
            float range = liveRange.get(bodies);
            float halfWidth = halfWidth(thickness);
            Column position = bodies.position();
            for (int i = bodies.start(); i < bodies.end(); i++) {
                float x = position.x()[i] - origin[0];
                float y = position.y()[i] - origin[1];
                float z = position.z()[i] - origin[2];
                float distance = FloatMath.length(x, y, z);
                float elapsed = bodies.emitterAge(i) - delay;
                float offCrest = (distance - speed * elapsed) / halfWidth;
                float bump = Math.max(1 - offCrest * offCrest, 0);
                float attenuation = range > 0 ? Math.max(1 - distance / range, 0) : 1;
                float push = elapsed >= 0 && distance > 0 ? strength * bump * bump * attenuation / distance : 0;
                acceleration.set(i, x * push, y * push, z * push);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("origin", origin)
                .let("delay", delay)
                .let("speed", speed)
                .let("halfWidth", halfWidth(thickness))
                .let("strength", strength)
                .let("range", range)
                .code("""
                    float away = distance(p.position, origin);
                    float elapsed = emitterAge() - delay;
                    float offCrest = (away - speed * elapsed) / halfWidth;
                    float bump = max(1.0 - offCrest * offCrest, 0.0);
                    float left = range > 0.0 ? max(1.0 - away / range, 0.0) : 1.0;
                    if (elapsed >= 0.0 && away > 0.0) {
                        push = (p.position - origin) * strength * bump * bump * left / away;
                    }
                    """);
    }

    @Override
    public void outline(Outline outline) {
        if (range > 0) {
            OutlineShapes.sphere(outline, "range", range);
        }
    }

    private static float halfWidth(float thickness) {
        return Math.max(thickness, 0.001f);
    }
}
