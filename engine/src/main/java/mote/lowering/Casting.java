package mote.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.lowering.costume.Cloth;
import mote.lowering.costume.Costume;
import mote.lowering.fit.Act;
import mote.lowering.fit.Dose;
import mote.lowering.fit.Fan;
import mote.lowering.fit.HeadingFit;
import mote.lowering.fit.Looks;
import mote.lowering.fit.Newborns;
import mote.lowering.fit.Outfit;
import mote.lowering.fit.Routes;
import mote.lowering.fit.Traits;
import mote.lowering.order.Layer;
import mote.lowering.study.Cohort;
import mote.lowering.study.Course;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.lowering.verdict.Ruling;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Render;
import mote.project.Spawner;
import mote.schema.Records;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Divides one launch's particles among Confetti emitters, and writes those. */
final class Casting {
    /** Confetti reserves memory for every pair of them: 54 MB. */
    private static final int MOST_LINKED = 400;
    /**
     * Of one launch, alive at once. More would show the points that they are baked to, and Confetti moves them on the
     * CPU.
     */
    private static final int MOST_PARTICLES = 20_000;
    /** That the launch of an effect may always become. A larger crowd gets more. */
    private static final int FEWEST_EMITTERS = 8;

    /** Radians by which meshes may be off their heading, on average, before they are seen to fly sideways. */
    private static final double SIDEWAYS = 0.35;

    private final Workbench bench;
    private final Study study;
    private final Subject subject;
    private final Parent parent;
    private final boolean isHeadStart;
    private final Ledger.Page page;
    private final Cloth cloth;
    private final Costume costume;
    private final Offspring offspring;
    private final @Nullable Fan fan;
    private final int acts;

    /** Empty if its particles are written in cohorts. */
    private final List<Life> singles;

    /** A cohort, or the share of it that fires some of its triggers. */
    private record Role(Cohort cohort, double share, double luck) {}

    private Casting(Workbench bench, Study study, Parent parent, boolean isHeadStart) {
        this.bench = bench;
        this.study = study;
        this.parent = parent;
        this.isHeadStart = isHeadStart;
        subject = study.subject();
        page = bench.ledger.of(subject.asset());
        cloth = new Cloth(study, bench.gallery, page, bench.stock::add);
        costume = Costume.of(
                study, cloth, bench.drawOrder().needsCards(subject.asset().id()));
        offspring = new Offspring(bench, study, parent.depth());
        singles = parent.depth() > 0
                        || isHeadStart
                        || isLinked()
                        || offspring.chances().size() > 1
                ? List.of()
                : Singles.of(study, costume.isAligned());
        fan = !singles.isEmpty() || study.course().swirls() || study.floor().isPresent()
                ? null
                : Fan.of(study.all()).orElse(null);
        // Whatever a particle trails or triggers would give away that it is not the same one.
        boolean isAlone =
                subject.emitter().children().isEmpty() && subject.emitter().trailConfiguration() == null && !isLinked();
        acts = isAlone && !isHeadStart ? Math.min(costume.acts(), parent.mostCohorts()) : 1;
    }

    static List<Start> of(Workbench bench, Study seen, Parent parent) {
        Study study = parent.tint().equals(Parent.UNCHANGED) && parent.growth().equals(Parent.UNCHANGED)
                ? seen
                : seen.with(life -> life.times(parent.tint(), parent.growth()));
        Ledger.Page page = bench.ledger.of(study.subject().asset());
        Caveats.note(study, page);
        if (study.crowd() > MOST_PARTICLES) {
            page.approximate(
                    Library.EMITTERS,
                    study.subject().asset().id(),
                    "emissionPatternId",
                    Aspect.TIMING,
                    "about " + MOST_PARTICLES + " particles, larger and brighter, stand in for the crowd");
            study = study.thinnedTo(MOST_PARTICLES);
        }
        List<Start> starts =
                new ArrayList<>(cast(bench, study.reaimed(), parent).write());
        if (parent.depth() == 0) {
            study.headStart()
                    .ifPresent(ahead -> starts.addAll(new Casting(bench, ahead.reaimed(), parent, true).write()));
        }
        return starts;
    }

    private static Casting cast(Workbench bench, Study study, Parent parent) {
        Casting casting = new Casting(bench, study, parent, false);
        if (casting.costume.replacesStreaks()
                && casting.roles().stream()
                                .mapToDouble(role -> headingError(role, List.of()))
                                .average()
                                .orElse(0)
                        > SIDEWAYS) {
            bench.drawOrder().withdrawCards(study.subject().asset().id());
            return new Casting(bench, study, parent, false);
        }
        return casting;
    }

    private List<Start> write() {
        List<Role> roles = roles();
        List<Double> shares = roles.stream().map(Role::share).toList();
        List<Start> starts = new ArrayList<>();
        double askew = 0;
        // The oldest act is written first, and so lies underneath.
        for (Act act : Act.all(acts).reversed()) {
            for (int i = 0; i < roles.size(); i++) {
                Role role = roles.get(i);
                List<Singles.Leg> legs = singles.isEmpty() || !costume.isAligned() || acts > 1
                        ? List.of()
                        : Singles.legs(study, role.cohort().typical());
                for (Dose dose : singles.isEmpty()
                        ? Dose.of(study, shares, i, loops())
                        : Dose.ofSingle(study, singles.size(), i, loops())) {
                    starts.addAll(
                            legs.isEmpty()
                                    ? List.of(whole(role, act, dose, roles.size() == 1))
                                    : inLegs(role, legs, dose));
                }
                askew += costume.isAligned() ? headingError(role, legs) / (acts * roles.size()) : 0;
            }
        }
        if (askew > SIDEWAYS) {
            page.rule(
                    Library.EMITTERS,
                    subject.asset().id(),
                    "renderConfiguration/configurationData/alignToVelocity",
                    Ruling.visiblyWrong(
                            Aspect.FACING,
                            "Confetti only spins meshes steadily, and these turn in too many ways to follow, so many fly sideways"));
        }
        return starts;
    }

    private Start whole(Role role, Act act, Dose dose, boolean isOnly) {
        Cohort cohort = role.cohort();
        Layer layer = layer(cohort);
        Outfit outfit = costume.fit(cohort, act, layer);
        Emitter emitter = withPathsAndTriggers(emitter(cohort, act, outfit, dose, isOnly), role, outfit);
        return start(bench.stock.add(subject.asset().name(), emitter, layer), dose);
    }

    /** A mesh for each leg takes over from the last, and an unseen particle flies the whole way for the rest. */
    private List<Start> inLegs(Role role, List<Singles.Leg> legs, Dose dose) {
        Layer layer = layer(role.cohort());
        List<Start> starts = new ArrayList<>();
        for (Singles.Leg leg : legs) {
            Emitter emitter =
                    emitter(leg.cohort(), Act.WHOLE, costume.fit(leg.cohort(), Act.WHOLE, layer), dose, false);
            starts.add(start(bench.stock.add(subject.asset().name(), emitter, layer), dose)
                    .later(leg.delay()));
        }
        Outfit unseen = cloth.unseen();
        Emitter flier = emitter(role.cohort(), Act.WHOLE, unseen, dose, false);
        Emitter laden = withPathsAndTriggers(flier, role, unseen);
        if (!laden.equals(flier)) {
            starts.add(start(bench.stock.add(subject.asset().name(), laden, layer), dose));
        }
        return starts;
    }

    private static double headingError(Role role, List<Singles.Leg> legs) {
        return (legs.isEmpty() ? Stream.of(role.cohort()) : legs.stream().map(Singles.Leg::cohort))
                .mapToDouble(cohort -> HeadingFit.of(cohort).error(cohort))
                .average()
                .orElseThrow();
    }

    private List<Role> roles() {
        if (!singles.isEmpty()) {
            return singles.stream()
                    .map(life -> new Role(Cohort.of(List.of(life)), 1.0 / singles.size(), 0))
                    .toList();
        }
        Traits traits = new Traits(study, fan != null, acts > 1);
        int wanted = isLinked()
                ? 1
                : Math.min(
                                costume.isAligned() || costume.replacesStreaks()
                                        ? Integer.MAX_VALUE
                                        : isHeadStart
                                                ? FEWEST_EMITTERS / 2 + (int) Math.sqrt(study.crowd()) / 4
                                                : FEWEST_EMITTERS + (int) Math.sqrt(study.crowd()) / 2,
                                parent.mostCohorts())
                        / acts;
        int most = (int)
                Math.max(loops() ? wanted : Math.min(wanted, study.output().total()), 1);
        Integer capacity = subject.emitter().capacity();
        double room = Math.min(
                isLinked() ? MOST_LINKED : Double.MAX_VALUE,
                capacity == null ? Double.MAX_VALUE : Integer.toUnsignedLong(capacity));
        List<Role> roles = new ArrayList<>();
        for (Cohort cohort : Cohort.divide(
                study.all().lives(),
                life -> DoubleStream.concat(traits.of(life), costume.traits(life))
                        .toArray(),
                most)) {
            double share = Math.min(room / study.crowd(), 1)
                    * cohort.lives().size()
                    / study.all().lives().size();
            Cohort landing = study.floor()
                    .filter(_ -> study.hasDetours())
                    .map(up -> cohort.levelled(up, 2 * study.leeway()))
                    .orElse(cohort);
            double luck = 0;
            for (double chance : isLinked() ? List.of(1.0) : offspring.chances()) {
                roles.add(new Role(landing, share * (chance - luck), luck));
                luck = chance;
            }
        }
        return roles;
    }

    private Emitter emitter(Cohort cohort, Act act, Outfit outfit, Dose dose, boolean isOnly) {
        Emitter authored = subject.emitter();
        Looks looks = new Looks(study, cohort, act, outfit);
        Spawner spawner = new Newborns(study, cohort, fan, isOnly && !isHeadStart && singles.isEmpty(), page)
                .spawner(act, outfit, looks);

        float inherited = parent.depth() > 0 && source().handover().velocity() != 0
                ? source().handover().velocity()
                : inheritsOwnVelocity() ? authored.motionStateInheritance().linearVelocityFactor() : 0;
        return Records.with(
                bench.stock.emitter(spawner, dose.pattern(), outfit.render(), inherited),
                Map.of(
                        "forceFieldIds",
                        bench.stock.addForces(study.course().forces()),
                        "motionBehaviorIds",
                        bench.stock.addAll(Library.MOTIONS, Routes.of(study, cohort)),
                        "visualBehaviorIds",
                        bench.stock.addAll(Library.VISUALS, looks.behaviors())));
    }

    private Emitter withPathsAndTriggers(Emitter bare, Role role, Outfit outfit) {
        Cohort cohort = role.cohort();
        Emitter emitter = Records.with(
                bare,
                "trailConfiguration",
                outfit.trail() == null ? cloth.paths().trail(cohort) : outfit.trail());
        emitter = Records.with(
                emitter,
                "ribbonConfiguration",
                outfit.ribbon() == null ? cloth.paths().ribbon(cohort) : outfit.ribbon());
        return Records.with(
                emitter, "spawnTriggerDescriptor", offspring.triggers(cohort, role.luck(), bench.stock.isTurned(bare)));
    }

    private Start start(int emitterId, Dose dose) {
        Launch.MotionState state = source().initialMotionState();
        Vector3f place = Vectors.of(parent.detour()).sub(Vectors.of(parent.anchor()));
        place.add(subject.isPlaced() ? subject.standAt(0).place() : new Vector3f())
                .add(fan == null ? new Vector3f() : fan.apex());
        boolean moves = subject.isPlaced() && !isHeadStart;
        List<ForceField> forces = new ArrayList<>(parent.forces());
        List<MotionBehavior> motions = new ArrayList<>(parent.motions());
        if (moves) {
            subject.forces(source().forceFieldIds())
                    .forEach(force -> forces.addAll(
                            Course.translate(subject, force.value().field())));
            motions.addAll(subject.motionsInConfetti(source().motionBehaviorIds()));
            Routes.journey(subject, dose.delay() * Subject.STEP).ifPresent(motions::add);
            place.add(Vectors.of(state.linearVelocity()).mul((float) (dose.delay() * Subject.STEP)));
        }
        Launch launch = Records.with(
                bench.relays.launch(emitterId),
                Map.of(
                        "initialMotionState",
                                new Launch.MotionState(
                                        Vectors.rounded(place),
                                        moves ? state.linearVelocity() : Vec3.ZERO,
                                        new Rotation(0, 0, 0),
                                        Vec3.ZERO),
                        "forceFieldIds", bench.stock.addForces(forces),
                        "motionBehaviorIds", bench.stock.addAll(Library.MOTIONS, motions)));
        int delay = Dose.stepsIn(
                subject.launch().placing().delay() + Math.max(subject.timing().spawnTime(), 0));
        return new Start(
                launch,
                delay + dose.delay(),
                dose.isBurst() ? dose.steps() : Math.min(dose.steps(), parent.stepsLeft()),
                dose.isBurst());
    }

    private Layer layer(Cohort cohort) {
        Vector3fc centre = costume.centre();
        Vector3f place = cohort.centre(life ->
                life.scale(0.5).mul(centre).rotate(life.birth().rotation()).add(life.place(0.5)));
        return bench.drawOrder()
                .layerOf(subject.asset(), place.add(subject.standAt(0).place()));
    }

    /** A triggered emitter in Confetti has its parent's velocity too, which is not its own. */
    private boolean inheritsOwnVelocity() {
        return parent.depth() == 0 || source().handover().follow();
    }

    /** A linker sees one pool, so linked particles must be one emitter. */
    private boolean isLinked() {
        return subject.emitter().ribbonConfiguration() != null
                || subject.emitter().renderConfiguration() instanceof Render.Strip;
    }

    private boolean loops() {
        return subject.timing().loop() && !isHeadStart;
    }

    private Launch source() {
        return subject.launch().source();
    }
}
