package mote.interop.importer.cocos;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import mote.interop.importer.build.BlendFunction;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.SrgbGradient;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.SourceFiles;
import mote.model.project.BlendMode;
import mote.model.project.Force;
import mote.module.motion.RandomOrbit;
import mote.module.visual.RandomColorOverLife;
import mote.spi.Vec3;
import org.joml.Vector3d;

/** Imports the one emitter of a Cocos or Starling effect. Its lengths are pixels, and each value has a variance. */
public final class CocosImporter {
    private static final int GL_SRC_COLOR = 0x300;
    private static final int RADIUS_MODE = 1;
    private static final int SAME_AS_START = -1;

    private final Fields fields;
    private final EmitterBuilder emitter;
    private final Losses losses;

    /** What turns the source's Y into Mote's, and with it every angle of travel. */
    private final int up;

    private CocosImporter(Fields fields, int up, ProjectBuilder project) {
        this.fields = fields;
        this.up = up;
        project.makePlanar();
        emitter = project.addEmitter("");
        losses = emitter.losses();
        project.launch(emitter);
    }

    public static void readPlist(SourceFiles files, ProjectBuilder project) {
        Fields fields = DesignerFields.ofPlist(files.bytes(files.source()));
        CocosImporter importer = new CocosImporter(fields, fields.number("ycoordflipped", 1) < 0 ? -1 : 1, project);
        importer.apply(DesignerTexture.read(fields, files, importer.losses), 1);
    }

    /** Starling's Y runs down, and its sprites keep their texture's proportions where those of Cocos are square. */
    public static void readPex(SourceFiles files, ProjectBuilder project) {
        Fields fields = DesignerFields.ofPex(files.text(files.source()));
        CocosImporter importer = new CocosImporter(fields, fields.number("ycoordflipped", 0) > 0 ? 1 : -1, project);
        Texture texture = DesignerTexture.read(fields, files, importer.losses);
        importer.apply(texture, (double) texture.height() / texture.width());
    }

    private void apply(Texture texture, double aspect) {
        setEmission();
        if (fields.integer("emittertype", 0) == RADIUS_MODE) {
            setOrbit();
        } else {
            setGravityMode();
        }
        emitter.useLocalSpace(fields.integer("positiontype", 0) != 0);
        emitter.appearance().texture(texture);
        setSize(aspect);
        setRotation();
        setColor();
        // The place on the designer's canvas, its own settings, and the fields of the mode that is not in use.
        fields.ignore("sourceposition(variance)?[xy]|configname|absoluteposition|textureimagedata|gravity[xy]"
                + "|(speed|m(in|ax)radius|rotatepersecond)(variance)?|(radial|tangential)accel(eration|variance)");
        losses.unread(fields);
    }

    private Range range(String key) {
        return range(key, key + "variance");
    }

    private Range range(String key, String varianceKey) {
        return Range.around(fields.number(key, 0), fields.number(varianceKey, 0));
    }

    /** The rate is whatever keeps the emitter just full. A particle whose life comes out below zero is never seen. */
    private void setEmission() {
        int capacity = fields.integer("maxparticles", 0);
        Range life = range("particlelifespan");
        Range seen = Range.between(Math.max(life.min(), 0), Math.max(life.max(), 0));
        double duration = fields.number("duration", -1);
        emitter.lifetime(CurveRange.of(seen));
        emitter.time(0, duration < 0 ? Math.max(seen.max(), 1) : duration, duration < 0, 0);
        double rate = fields.number("emissionrate", 0);
        rate = rate > 0 ? rate : capacity / Math.max(life.mean(), 1.0 / 60);
        emitter.emitAtRate(CurveRange.of(life.isRandom() ? rate * seen.halfWidth() / life.halfWidth() : rate));
        emitter.limitIfReached(capacity);
    }

    private void setGravityMode() {
        double pixel = ProjectBuilder.PIXEL;
        emitter.start(
                "position",
                Range.generator(
                        Range.around(0, fields.number("sourcepositionvariancex", 0) * pixel),
                        Range.around(0, fields.number("sourcepositionvariancey", 0) * pixel),
                        Range.of(0)));
        emitter.fan(range("angle").times(up), range("speed").times(pixel));
        Vector3d gravity = new Vector3d(fields.number("gravityx", 0), up * fields.number("gravityy", 0), 0);
        emitter.push("Gravity", gravity, CurveRange.of(pixel), Force.Mode.ACCELERATION, Force.Space.AUTOMATIC);
        emitter.pushFrom(
                "Radial acceleration",
                Vec3.ZERO,
                CurveRange.of(range("radialacceleration", "radialaccelvariance").times(pixel)),
                Force.Mode.ACCELERATION);
        emitter.pushAround(
                Vec3.ZERO,
                EmitterBuilder.Z,
                CurveRange.of(range("tangentialacceleration", "tangentialaccelvariance")
                        .times(up * pixel)));
    }

    /** Particles start on the far side from their angle, at the "max" radius, and end at the "min" one. */
    private void setOrbit() {
        Range angle = range("angle").times(up).plus(180);
        Range speed = range("rotatepersecond").times(up * Math.toRadians(1));
        Range start = range("maxradius").times(ProjectBuilder.PIXEL);
        Range end = fields.number("minradius", 0) == SAME_AS_START
                ? start
                : range("minradius").times(ProjectBuilder.PIXEL);
        emitter.motion(new RandomOrbit(
                tidy(angle.min()),
                tidy(angle.max()),
                tidy(speed.min()),
                tidy(speed.max()),
                tidy(start.min()),
                tidy(start.max()),
                tidy(end.min()),
                tidy(end.max()),
                0));
    }

    private void setSize(double aspect) {
        Range start = range("startparticlesize").clamped(0, Float.MAX_VALUE).times(ProjectBuilder.PIXEL);
        Range end = range("finishparticlesize").clamped(0, Float.MAX_VALUE).times(ProjectBuilder.PIXEL);
        if (fields.number("finishparticlesize", 0) == SAME_AS_START) {
            emitter.appearance().size(CurveRange.of(start), vec(1, aspect, 1));
        } else {
            emitter.appearance().size(start, end, Keys.line(0, 1), vec(1, aspect, 1));
        }
    }

    /** Both engines turn sprites clockwise. */
    private void setRotation() {
        Range start = range("rotationstart").times(-1);
        Range turned = range("rotationend").times(-1).plus(start.times(-1));
        if (fields.flag("rotationisdir", false)) {
            start = range("angle").times(up);
            losses.approximated(
                    Impact.MINOR,
                    "rotationIsDir",
                    "a sprite's angle is picked from the same range as its direction, but separately");
        }
        emitter.roll(start, CurveRange.ramp(Range.of(0), turned));
        if (!turned.isZero() && (start.isRandom() || range("particlelifespan").isRandom())) {
            losses.approximated(
                    Impact.SLIGHT, "the end rotation", "particles spin as fast on average, but end at other angles");
        }
    }

    private void setColor() {
        BlendFunction blend =
                new BlendFunction(factor("blendfuncsource", 1), factor("blendfuncdestination", GL_SRC_COLOR + 3));
        BlendMode mode = blend.mode(losses);
        // Both engines premultiply textures and colours for that pair, which comes to plain alpha blending.
        emitter.appearance().shade("blend", mode == BlendMode.PREMULTIPLIED ? BlendMode.ALPHA : mode);
        SrgbGradient least = SrgbGradient.of(color("start", Range::min), color("finish", Range::min));
        SrgbGradient most = SrgbGradient.of(color("start", Range::max), color("finish", Range::max));
        if (blend.source() == BlendFunction.Factor.ONE && mode != BlendMode.PREMULTIPLIED) {
            least = least.opaque();
            most = most.opaque();
        }
        if (least.equals(most)) {
            emitter.appearance().color(least);
        } else {
            emitter.visual(new RandomColorOverLife(least.linear(), most.linear(), true, true, 0));
        }
    }

    private SrgbColor color(String end, ToDoubleFunction<Range> bound) {
        double[] rgba = Stream.of("red", "green", "blue", "alpha")
                .map(channel -> range(end + "color" + channel, end + "colorvariance" + channel)
                        .clamped(0, 1))
                .mapToDouble(bound)
                .toArray();
        return new SrgbColor(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    /** The files hold OpenGL's constants, in whose order the factors are declared. */
    private BlendFunction.Factor factor(String key, int fallback) {
        int constant = fields.integer(key, fallback);
        BlendFunction.Factor[] factors = BlendFunction.Factor.values();
        int index = constant < GL_SRC_COLOR ? constant : constant - GL_SRC_COLOR + 2;
        if (index < 0 || index >= factors.length) {
            losses.dropped(Impact.MINOR, "the unknown blend factor " + constant);
            return BlendFunction.Factor.ONE;
        }
        return factors[index];
    }
}
