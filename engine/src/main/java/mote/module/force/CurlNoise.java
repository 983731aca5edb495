package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.Hashes;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "Swirling currents in which neighbours move together, and never bunch up. As a velocity it makes smoke"
                + " and flame curl.",
        formula = "The sum over octaves `i` of `strength·2⁻ⁱ·curl(narrow(seed) + i, (p − scroll·time)·frequency·2ⁱ + "
                + "0.37(i + 1))`. `curl(k, x)` is half the curl of value noise with smoothstep weights. The lattice "
                + "point `(a, b, c)` has the hash `mix(k + 0x8DA6B343a + 0xD8163841b + 0xCB1AB31Fc)`, whose three "
                + "lowest groups of ten bits are its vector, each `/511.5 − 1`.")
public record CurlNoise(
        @Property(help = "About how hard it pushes.", unit = "m/s²", initial = "2")
        float strength,

        @Property(help = "Swirls per metre.", unit = "1/m", min = 0, initial = "0.7")
        float frequency,

        @Property(help = "Layers of detail, each twice as fine and half as strong.", min = 1, max = 6, initial = "2")
        int octaves,

        @Property(help = "How fast the pattern drifts.", unit = "m/s", initial = "[0, 0.5, 0]")
        Vec3 scroll,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements ForceField, GpuModule {

    private static final int MAX_OCTAVES = 6;
    /** Offsets each octave's lattice from the previous one's, and from the origin, where the noise is zero. */
    private static final float OCTAVE_OFFSET = 0.37f;

    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber liveFrequency = LiveNumber.of(setup, this, "frequency", frequency);
        LiveVector liveScroll = LiveVector.of(setup, this, "scroll", scroll);
        int octaveCount = octaveCount();
        int pattern = Hashes.narrow(seed);
        return (bodies, acceleration) -> {
            float strength = liveStrength.get(bodies);
            float frequency = liveFrequency.get(bodies);
            float[] scroll = liveScroll.get(bodies);
            ColumnMath.fill(acceleration, bodies.start(), bodies.end(), 0);
            Column position = bodies.position();
            for (int octave = 0; octave < octaveCount; octave++) {
                float octaveFrequency = frequency * (1 << octave);
                float shift = OCTAVE_OFFSET * (octave + 1);
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    NoiseLattice.addCurl(
                            pattern + octave,
                            (position.x()[i] - scroll[0] * bodies.time()) * octaveFrequency + shift,
                            (position.y()[i] - scroll[1] * bodies.time()) * octaveFrequency + shift,
                            (position.z()[i] - scroll[2] * bodies.time()) * octaveFrequency + shift,
                            strength / (1 << octave),
                            acceleration,
                            i);
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        NoiseLattice.declare(glsl)
                .let("strength", strength)
                .let("frequency", frequency)
                .let("layers", octaveCount())
                .let("scroll", scroll)
                .let("pattern", Hashes.narrow(seed))
                .let("stagger", OCTAVE_OFFSET)
                .code("""
                    for (int layer = 0; layer < layers; layer++) {
                        float fineness = float(1 << layer);
                        vec3 point = (p.position - scroll * time) * frequency * fineness + stagger * float(layer + 1);
                        push += curl(uint(pattern + layer), point) * strength / fineness;
                    }
                    """);
    }

    private int octaveCount() {
        return Math.clamp(Integer.toUnsignedLong(octaves), 1, MAX_OCTAVES);
    }
}
