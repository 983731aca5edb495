package mote.interop.importer.gdx;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.Scalar;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.curve.Curve;
import mote.model.project.Force;
import mote.module.emission.SingleBurst;
import mote.module.emission.TopUp;
import mote.module.force.Heading;
import mote.module.generator.AlongNormal;
import mote.module.shape.random.FillMode;
import mote.module.shape.random.Hemisphere;
import mote.module.shape.random.LineShape;
import mote.module.shape.random.RandomSphere;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Imports a libGDX effect. Its lengths are pixels with Y up, and its times milliseconds. */
public final class GdxImporter {
    private static final double MILLISECOND = 0.001;

    /** An emitter runs until the frame that takes it past its duration. A game usually has this many a second. */
    private static final int FRAME_RATE = 60;

    /** In seconds. In a shorter run, it shows that curves are read only once a frame. */
    private static final double SHORT_RUN = 0.5;

    /** An emitter spawns one more particle as it starts, which shows only among fewer than this. */
    private static final int FEW = 40;

    private final Fields sections;
    private final EmitterBuilder emitter;
    private final Losses losses;

    private GdxImporter(Fields sections, EmitterBuilder emitter) {
        this.sections = sections;
        this.emitter = emitter;
        losses = emitter.losses();
    }

    public static void read(SourceFiles files, ProjectBuilder project) {
        project.makePlanar();
        for (GdxEmitterText text : GdxEmitterText.parseAll(files.text(files.source()))) {
            EmitterBuilder emitter = project.addEmitter(text.name().equals("Untitled") ? "" : text.name());
            GdxImporter importer = new GdxImporter(text.sections(), emitter);
            GdxValue angle = importer.value("Angle");
            importer.setEmission();
            importer.setMovement(angle, importer.setShape());
            new GdxSprites(text.sections(), emitter, files).apply(text.images(), angle);
            Fields options = text.sections().child("Options");
            emitter.useLocalSpace(options.flag("attached", false));
            // Only a game's own code reads it.
            options.ignore("behind");
            emitter.losses().unread(text.sections());
            project.launch(emitter);
        }
    }

    private GdxValue value(String section) {
        return GdxValue.read(sections.child(section));
    }

    private void setEmission() {
        double delay = fixed("Delay", value("Delay").low()) * MILLISECOND;
        double duration = fixed("Duration", value("Duration").low()) * MILLISECOND;
        boolean loops = sections.child("Options").flag("continuous", false);
        // Every loop cycle waits for the delay again.
        double wait = loops && delay > 0 ? delay / (delay + Math.max(duration, 1.0 / FRAME_RATE)) : 0;
        double run = (duration > 0 ? Math.floor(duration * FRAME_RATE + 1e-3) + 1 : 0) / FRAME_RATE;
        if (!loops) {
            emitter.time(delay, run, false, 0);
        } else {
            emitter.time(0, wait > 0 ? delay / wait : duration > 0 ? duration : 1, true, 0);
        }
        UnaryOperator<CurveRange> overCycle = curve -> {
            if (!(duration > 0)) {
                return CurveRange.of(curve.at(1));
            } else if (curve.changes() && wait > 0) {
                return new CurveRange(after(wait, curve.one()), after(wait, curve.other()));
            } else if (curve.changes() && !loops && duration < SHORT_RUN) {
                return new CurveRange(byFrames(duration, run, curve.one()), byFrames(duration, run, curve.other()));
            }
            return curve;
        };

        CurveRange life = overCycle.apply(value("Life").times(MILLISECOND).overLife());
        boolean variesByCycle = life.isRandom() && !sections.child("Life").flag("independent", false);
        setLifetime(life, variesByCycle);
        CurveRange rate = overCycle.apply(value("Emission").overLife());
        if (rate.isRandom()) {
            losses.approximated(Impact.MINOR, "a random Emission", "every run has the mean rate");
        }
        if (wait > 0) {
            List<Curve.Key> keys = new ArrayList<>(List.of(
                    Keys.key(0, 0, Curve.Interpolation.CONSTANT),
                    Keys.linear(wait, rate.at(wait).mean())));
            rate.one().stream()
                    .filter(key -> key.time() > wait)
                    .forEachOrdered(key ->
                            keys.add(Keys.linear(key.time(), rate.at(key.time()).mean())));
            emitter.emitAtRate(CurveRange.of(keys));
        } else {
            emitter.emitAtRate(rate);
        }
        boolean isSteady = wait == 0 && !variesByCycle && !life.changes() && !rate.changes();
        if ((!loops || isSteady) && rate.mean().mean() * (loops ? emitter.meanLifetime() : duration) < FEW) {
            emitter.emit(new SingleBurst(1));
            emitter.replaceLoopByOneRun();
        }
        Fields count = sections.child("Count");
        int minimum = Math.min(count.integer("min", 0), count.integer("max", 0));
        if (minimum > 0) {
            emitter.emit(new TopUp(minimum));
        }
        emitter.limitIfReached(count.integer("max", 0));
    }

    /** Squeezes straight keys into the end of a cycle. */
    private static List<Curve.Key> after(double start, List<Curve.Key> keys) {
        return keys.stream()
                .map(key -> Keys.linear(start + (1 - start) * key.time(), key.value()))
                .toList();
    }

    /** Moves straight keys to when they take effect in a run: a frame's particles all read them at that frame's end. */
    private static List<Curve.Key> byFrames(double duration, double run, List<Curve.Key> keys) {
        double lead = 0.5 / FRAME_RATE;
        return Stream.concat(
                        Stream.of(Keys.linear(0, Curve.valueAt(keys, (float) (lead / duration)))),
                        keys.stream()
                                .filter(key -> key.time() * duration > lead)
                                .map(key -> Keys.linear((key.time() * duration - lead) / run, key.value())))
                .toList();
    }

    private double fixed(String section, Range range) {
        if (range.isRandom()) {
            losses.approximated(Impact.MINOR, "a random " + section, "every run has the mean");
        }
        return range.mean();
    }

    private void setLifetime(CurveRange life, boolean variesByCycle) {
        Range offset = value("Life Offset").times(MILLISECOND).overLife().mean();
        emitter.lifetime(
                life.changes()
                        ? life.plus(-offset.mean())
                        : CurveRange.of(life.at(0).plus(offset.times(-1))));
        if (variesByCycle) {
            emitter.pickLifetimeOncePerCycle();
        }
        if (!offset.isZero()) {
            losses.approximated(
                    Impact.MINOR, "Life Offset", "particles live that much less, but play their curves from the start");
        }
    }

    /** Returns whether particles leave along the shape's normal, as they do from an ellipse's edge. */
    private boolean setShape() {
        Fields section = sections.child("Spawn Shape");
        String kind = section.text("shape", "point");
        boolean isEdge = section.flag("edges", false);
        String side = section.text("side", "both");
        double width = size("Spawn Width", kind);
        double height = size("Spawn Height", kind);
        Range x = value("X Offset").low().times(ProjectBuilder.PIXEL);
        Range y = value("Y Offset").low().times(ProjectBuilder.PIXEL);
        boolean isEllipse = kind.equals("ellipse") && width != 0 && height != 0;
        if (isEllipse) {
            float radius = tidy(Math.abs(width) / 2);
            FillMode fill = isEdge ? FillMode.SURFACE : FillMode.VOLUME;
            boolean isHalf = isEdge && !side.equals("both");
            // The sides are named for a screen whose Y runs down.
            double tall = Math.abs(height / width) * (isHalf && side.equals("top") ? -1 : 1);
            emitter.shape(new NodeTransform(
                            new Vector3d(x.mean(), y.mean(), 0), new Quaterniond(), new Vector3d(1, tall, 1))
                    .applyTo(isHalf ? new Hemisphere(radius, fill, 360, 0) : new RandomSphere(radius, fill, 360, 0)));
        } else if (kind.equals("line")) {
            emitter.shape(
                    new LineShape(vec(x.mean(), y.mean(), 0), vec(x.mean() + width, y.mean() + height, 0), 360, 0));
        } else {
            double half = kind.equals("square") ? 0.5 : 0;
            emitter.start(
                    "position",
                    Range.generator(
                            x.plus(Range.around(0, half * width)),
                            y.plus(Range.around(0, half * height)),
                            Range.of(0)));
        }
        if ((isEllipse || kind.equals("line")) && (x.isRandom() || y.isRandom())) {
            losses.approximated(Impact.MINOR, "a random X or Y Offset", "the shape is moved by its mean");
        }
        if (!Set.of("point", "line", "square", "ellipse").contains(kind)) {
            losses.dropped(Impact.MAJOR, "the unknown spawn shape " + new Scalar(kind, 0).quoted());
        }
        return isEllipse && isEdge;
    }

    private double size(String section, String shape) {
        CurveRange size = value(section).times(ProjectBuilder.PIXEL).overLife();
        if (!shape.equals("point") && (size.changes() || size.isRandom())) {
            losses.approximated(Impact.MINOR, "a random or changing " + section, "the shape keeps its mean size");
        }
        return size.mean().mean();
    }

    /** Velocity, wind and gravity are all speeds over life, which add up. Without the first, nothing moves. */
    private void setMovement(GdxValue angle, boolean leavesAlongNormal) {
        GdxValue velocity = value("Velocity").times(ProjectBuilder.PIXEL);
        GdxValue wind = value("Wind").times(ProjectBuilder.PIXEL);
        GdxValue gravity = value("Gravity").times(ProjectBuilder.PIXEL);
        if (!velocity.isActive()) {
            return;
        }
        if (angle.changes()) {
            emitter.force(
                    "Velocity and angle",
                    velocity.overLife(),
                    Force.Mode.VELOCITY,
                    Force.Space.AUTOMATIC,
                    speed -> new Heading(
                            speed,
                            tidy(angle.low().min()),
                            tidy(angle.low().max()),
                            tidy(angle.high().min()),
                            tidy(angle.high().max()),
                            angle.isRelative(),
                            CurveRange.of(angle.curve()).curve(),
                            0));
        } else {
            CurveRange.Factored speed = velocity.overLife().factored();
            if (leavesAlongNormal && !angle.isUpdated()) {
                emitter.start("linearVelocity", new AlongNormal(speed.factor().generator(), 0, 0));
            } else {
                emitter.fan(angle.at(0), speed.factor());
            }
            emitter.set("speedOverLife", speed.shape());
        }
        emitter.push("Wind", new Vector3d(1, 0, 0), wind.overLife(), Force.Mode.VELOCITY, Force.Space.AUTOMATIC);
        emitter.push("Gravity", new Vector3d(0, 1, 0), gravity.overLife(), Force.Mode.VELOCITY, Force.Space.AUTOMATIC);
        if (Stream.of(velocity, wind, gravity).anyMatch(GdxValue::hasTwoPicks)) {
            losses.approximated(
                    Impact.SLIGHT,
                    "a speed whose low and high are both random",
                    "a particle that starts fast also ends fast");
        }
    }
}
