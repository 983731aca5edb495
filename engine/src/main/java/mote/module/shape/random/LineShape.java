package mote.module.shape.random;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.Basis;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        name = "Line",
        help = "Anywhere along a line, facing away from it.",
        formula = "Position `mix(from, to, r)`, normal `polar(to − from, θ, 1, 0)`.")
public record LineShape(
        @Property(help = "One end.", unit = "m", initial = "[-1, 0, 0]")
        Vec3 from,

        @Property(help = "The other end.", unit = "m", initial = "[1, 0, 0]")
        Vec3 to,

        @Property(help = FillMode.ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
        float arc,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SpawnShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveArc = LiveNumber.of(setup, this, "arc", arc);
        int stream = setup.randomStream(seed);
        float[] start = AttributeTypes.VECTOR.pack(from);
        float[] end = AttributeTypes.VECTOR.pack(to);
        Basis basis = basis();
        return (births, position, normal) -> {
            float arc = liveArc.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                AttributeTypes.VECTOR.mix(start, end, random.between(0, 1), position, i);
                basis.polar(RoundShapeMath.azimuth(arc, random), 1, 0, normal, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        RoundShapeMath.write(glsl, seed, FillMode.SURFACE, arc)
                .let("start", from)
                .let("end", to)
                .let("basis", basis())
                .code("""
                    p.position = mix(start, end, nextFloat(random));
                    spawnInfo.normal = polar(basis, nextFloat(random) * arc, 1.0, 0.0);
                    """);
    }

    /** The arc has no handle, since it limits only which way particles face. */
    @Override
    public void outline(Outline outline) {
        outline.line(List.of(from, to));
        for (String end : List.of("from", "to")) {
            outline.pointHandle(end, "point");
            OutlineShapes.scalesPerAxis(outline, end);
        }
    }

    private Basis basis() {
        Vec3 along = new Vec3(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
        return Basis.forMotion(along.length() > 0 ? along.unit() : new Vec3(0, 1, 0));
    }
}
