package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.source.ImportLimits;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.UnmappedJson;
import mote.model.collision.Collider;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Force;
import mote.model.project.Spawner;
import mote.model.project.SubEmitterTriggers;
import mote.module.emission.CombinedEmission;
import mote.module.emission.ConfettiMemoryReservation;
import mote.module.emission.ConstantRate;
import mote.module.emission.RandomRate;
import mote.module.emission.RateCurve;
import mote.module.force.Attraction;
import mote.module.force.DirectionalForce;
import mote.module.force.FieldFalloff;
import mote.module.force.OrbitalVelocity;
import mote.module.force.Repulsion;
import mote.module.force.TangentialForce;
import mote.module.generator.Constant;
import mote.module.generator.InDirection;
import mote.module.generator.OncePerCycle;
import mote.module.generator.RandomRange;
import mote.module.generator.VectorTimesStrength;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One emitter of an import, with its parts and its launch. Until told otherwise, its particles stand still. */
public final class EmitterBuilder {
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** In seconds. A loop cycle or a life of less than this is as good as none. */
    public static final double MIN_SECONDS = 0.001;

    private static final double MAX_PREWARM = 60;

    private final ProjectBuilder project;
    private final int id;
    private final String name;
    private final Losses losses;
    private final AppearanceBuilder appearance;
    private final List<EmissionPattern> patterns = new ArrayList<>();
    private final Map<String, List<Integer>> parts = new HashMap<>();
    private Emitter emitter =
            ProjectBuilder.parse(Emitter.class, "{dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0}");
    private Spawner spawner =
            ProjectBuilder.create(Spawner.class, Map.of("linearVelocityAttributeGenerator", new Constant<>(Vec3.ZERO)));
    private EmitterLaunch launch;
    private CurveRange lifetime = CurveRange.of(1);
    private boolean isEnabled = true;

    EmitterBuilder(ProjectBuilder project, int id, String name, Losses losses) {
        this.project = project;
        this.id = id;
        this.name = name;
        this.losses = losses;
        appearance = new AppearanceBuilder(project, this);
        launch = ProjectBuilder.create(EmitterLaunch.class, Map.of("emitterDescriptorId", id));
    }

    public String name() {
        return name;
    }

    public Losses losses() {
        return losses;
    }

    public AppearanceBuilder appearance() {
        return appearance;
    }

    public EmitterLaunch launch() {
        return launch;
    }

    /** Sets a key of the {@link Emitter}. */
    public void set(String key, @Nullable Object value) {
        emitter = RecordCopies.with(emitter, key, value);
    }

    /** Sets the generator of an attribute of the {@link Spawner}, such as {@code linearVelocity}. */
    public void start(String attribute, Generator<?> generator) {
        spawner = RecordCopies.with(spawner, attribute + "AttributeGenerator", generator);
    }

    public void shape(SpawnShape shape) {
        spawner = RecordCopies.with(spawner, "spawnShape", shape);
    }

    public void disable() {
        isEnabled = false;
    }

    public void useLocalSpace(boolean isLocal) {
        set("space", isLocal ? Emitter.Space.LOCAL : Emitter.Space.WORLD);
    }

    public void inheritVelocity(double fraction) {
        set(
                "motionStateInheritance",
                RecordCopies.with(emitter.motionStateInheritance(), "linearVelocityFactor", tidy(fraction)));
    }

    public void place(Vector3dc position, Quaterniondc rotation) {
        launch = RecordCopies.with(
                launch,
                "initialMotionState",
                RecordCopies.with(
                        launch.initialMotionState(),
                        Map.of("position", vec(position), "rotation", NodeTransform.angles(rotation))));
    }

    /** Sets when it runs. All times are in seconds. */
    public void time(double delay, double duration, boolean loops, double prewarm) {
        if (prewarm > MAX_PREWARM) {
            losses.approximated(Impact.SLIGHT, "prewarming", "it is cut to a minute");
        }
        launch = RecordCopies.with(
                launch,
                "timeRange",
                RecordCopies.with(
                        launch.timeRange(),
                        Map.of(
                                "spawnTime", tidy(Math.max(delay, 0)),
                                "duration", tidy(Math.max(duration, MIN_SECONDS)),
                                "loop", loops,
                                "prewarm", Math.clamp(tidy(prewarm), 0, (float) MAX_PREWARM))));
    }

    /** If it loops, makes it go on until it is stopped instead, so that its bursts come only once. */
    public void replaceLoopByOneRun() {
        EmitterLaunch.TimeRange timing = launch.timeRange();
        launch = RecordCopies.with(
                launch, "timeRange", RecordCopies.with(timing, Map.of("loop", false, "untilStopped", timing.loop())));
    }

    /** Sets the seconds that a particle lives, over the emitter's life. */
    public void lifetime(CurveRange seconds) {
        lifetime = seconds.extent().min() < 0 ? seconds.map((_, value) -> Math.max(value, 0)) : seconds;
        start("lifetime", lifetime.generator());
    }

    /** Makes all the particles of one run or loop cycle share the random part of their lifetime. */
    public void pickLifetimeOncePerCycle() {
        start("lifetime", new OncePerCycle(lifetime.generator()));
    }

    public double meanLifetime() {
        return Math.max(lifetime.mean().mean(), MIN_SECONDS);
    }

    /** Adds a pattern to any that it has. */
    public void emit(EmissionPattern pattern) {
        patterns.add(pattern);
    }

    /** Adds a stream, in particles a second over the emitter's life. */
    public void emitAtRate(CurveRange rate) {
        Range extent = rate.extent();
        if (!(tidy(extent.max()) > 0)) {
            return;
        } else if (rate.changes()) {
            emit(new RateCurve(tidy(extent.max()), rate.times(1 / extent.max()).curve()));
        } else {
            emit(
                    extent.isRandom()
                            ? new RandomRate(tidy(Math.max(extent.min(), 0)), tidy(extent.max()), 0)
                            : new ConstantRate(tidy(extent.max())));
        }
    }

    /** Makes it stop spawning while this many particles live. */
    public void limitTo(int particles) {
        set("capacity", Math.max(particles, 0));
        set("waitWhenFull", true);
    }

    /** The same, unless its lifetime, timing and patterns, which must have been set, keep it below that anyway. */
    public void limitIfReached(int particles) {
        double life = lifetime.extent().max();
        double cycle = launch.timeRange().cycleLength();
        boolean loops = launch.timeRange().loop() || launch.timeRange().untilStopped();
        double most = patterns.stream()
                .mapToDouble(pattern -> switch (pattern) {
                    case ConstantRate _, RandomRate _, RateCurve _ ->
                        ((ConfettiMemoryReservation) pattern)
                                .reservation((float) (loops ? life : Math.min(life, cycle)));
                    case ConfettiMemoryReservation bursts ->
                        bursts.reservation((float) cycle) * (loops ? Math.floor(life / cycle) + 1 : 1);
                    default -> Double.POSITIVE_INFINITY;
                })
                .sum();
        if (most > particles) {
            limitTo(particles);
        }
    }

    /** Adds a force, unless its strength over life is zero. The field is made for the peak of that strength. */
    public void force(
            String forceName,
            CurveRange strength,
            Force.Mode mode,
            Force.Space space,
            Function<Float, ForceField> field) {
        if (!strength.isZero()) {
            force(forceName, new Force(field.apply(tidy(strength.peak())), mode, strength.normalized(), space));
        }
    }

    public void force(String forceName, Force force) {
        add("forceFieldIds", AssetLibrary.FORCES, forceName, force);
    }

    /** Adds a force in one direction. Its strength is the vector's length times a curve. */
    public void push(String forceName, Vector3dc vector, CurveRange factor, Force.Mode mode, Force.Space space) {
        force(
                forceName,
                factor.times(vector.length()),
                mode,
                space,
                peak -> new DirectionalForce(vec(vector.normalize(Math.signum(peak), new Vector3d())), Math.abs(peak)));
    }

    /** Adds a force away from a point, or towards it where the strength is negative. */
    public void pushFrom(String forceName, Vec3 origin, CurveRange strength, Force.Mode mode) {
        force(
                forceName,
                strength,
                mode,
                Force.Space.AUTOMATIC,
                peak -> peak > 0
                        ? new Repulsion(everywhereFrom(origin), peak)
                        : new Attraction(everywhereFrom(origin), -peak));
    }

    /** Adds an acceleration round an axis. */
    public void pushAround(Vec3 origin, Vec3 axis, CurveRange strength) {
        force(
                "Tangential acceleration",
                strength,
                Force.Mode.ACCELERATION,
                Force.Space.AUTOMATIC,
                peak -> new TangentialForce(everywhereFrom(origin), axis, peak));
    }

    /** Carries particles round an axis, at radians a second over their lives. */
    public void orbit(Vec3 origin, Vec3 axis, CurveRange speed) {
        force(
                "Orbit",
                speed,
                Force.Mode.VELOCITY,
                Force.Space.AUTOMATIC,
                peak -> new OrbitalVelocity(origin, axis, peak));
    }

    /** Sends particles off in the XY plane, at angles in degrees anticlockwise from +X. */
    public void fan(Range angle, Range speed) {
        double middle = Math.toRadians(angle.mean());
        if (!speed.isZero()) {
            start(
                    "linearVelocity",
                    new InDirection(
                            vec(Math.cos(middle), Math.sin(middle), 0),
                            speed.generator(),
                            tidy(Math.min(angle.halfWidth(), 180)),
                            true,
                            0));
        }
    }

    /** Spins particles about a unit axis, at radians a second over their lives. */
    public void spin(Vec3 axis, CurveRange speed) {
        if (speed.isZero()) {
            return;
        }
        CurveRange.Factored factored = speed.factored();
        Range factor = factored.factor();
        boolean isAlongOneAxis = Math.abs(axis.x()) + Math.abs(axis.y()) + Math.abs(axis.z()) == 1;
        start(
                "angularVelocity",
                isAlongOneAxis
                        ? Range.generator(factor.times(axis.x()), factor.times(axis.y()), factor.times(axis.z()))
                        : new VectorTimesStrength(new Constant<>(axis), factor.generator()));
        set("spinOverLife", factored.shape());
    }

    /** Sets the start rotation, in degrees about each axis. */
    public void rotation(Range x, Range y, Range z) {
        Rotation least = new Rotation(tidy(x.min()), tidy(y.min()), tidy(z.min()));
        Rotation most = new Rotation(tidy(x.max()), tidy(y.max()), tidy(z.max()));
        start("rotation", least.equals(most) ? new Constant<>(least) : new RandomRange<>(least, most, 0));
    }

    /** Rolls sprites anticlockwise: from a start, and by a further angle over their lives, both in degrees. */
    public void roll(Range start, CurveRange turned) {
        rotation(Range.of(0), Range.of(0), start);
        spin(Z, turned.slope().times(Math.toRadians(1) / meanLifetime()));
    }

    public void motion(MotionBehavior motion) {
        add("motionBehaviorIds", AssetLibrary.MOTIONS, "", motion);
    }

    public void visual(VisualBehavior visual) {
        add("visualBehaviorIds", AssetLibrary.VISUALS, "", visual);
    }

    public void collider(String colliderName, Collider collider) {
        add("colliderIds", AssetLibrary.COLLIDERS, colliderName, collider);
    }

    /** Sets a key of its {@link SubEmitterTriggers}. They fire however deep this emitter is among sub-emitters. */
    public void trigger(String key, Record value) {
        SubEmitterTriggers triggers = Objects.requireNonNullElseGet(
                emitter.spawnTriggerDescriptor(),
                () -> ProjectBuilder.create(
                        SubEmitterTriggers.class, Map.of("maximumRecursionDepth", ImportLimits.MAX_DEPTH)));
        set("spawnTriggerDescriptor", RecordCopies.with(triggers, key, value));
    }

    Asset<Emitter> build() {
        appearance.finish();
        parts.forEach((key, ids) -> set(key, List.copyOf(ids)));
        set("particleSpawnerId", project.add(AssetLibrary.SPAWNERS, "", spawner));
        set(
                "emissionPatternId",
                project.add(
                        AssetLibrary.PATTERNS,
                        "",
                        switch (patterns.size()) {
                            case 0 -> new ConstantRate(0);
                            case 1 -> patterns.getFirst();
                            default -> new CombinedEmission(List.copyOf(patterns));
                        }));
        return new Asset<>(id, name, isEnabled, emitter, List.of(), UnmappedJson.NONE);
    }

    private void add(String key, String list, String partName, Object value) {
        parts.computeIfAbsent(key, _ -> new ArrayList<>()).add(project.add(list, partName, value));
    }

    private static FieldFalloff everywhereFrom(Vec3 origin) {
        return new FieldFalloff(origin, 0, FieldFalloff.Falloff.CONSTANT);
    }
}
