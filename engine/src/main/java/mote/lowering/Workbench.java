package mote.lowering;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.compile.CompiledLaunch;
import mote.compile.Program;
import mote.emission.RateOverDistance;
import mote.format.Defaults;
import mote.lowering.fit.Dose;
import mote.lowering.order.DrawOrder;
import mote.lowering.picture.Gallery;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.project.Asset;
import mote.project.AssetGraph;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Schema;

/** What all the emitters of one lowering share. */
final class Workbench {
    /** Bounds on writing out triggers that lead back to themselves. */
    private static final int DEEPEST = 8;

    private static final int MOST_IN_AN_EFFECT = 2000;
    private static final int MOST_IN_A_FILE = 20_000;

    final Project project;
    final Ledger ledger;
    final Stock stock;
    final Relays relays;
    final Gallery gallery;
    private final Schema schema;
    private final Assets assets;
    private final Program program;
    private final AssetGraph graph;
    private final Map<Launch, CompiledLaunch> compiled = new HashMap<>();
    private final Map<List<Object>, Optional<Study>> studies = new HashMap<>();
    private final Map<List<Object>, List<Start>> written = new HashMap<>();

    /** How many emitters the stock may hold by the end of the effect in hand. */
    private int allowance = MOST_IN_AN_EFFECT;

    private DrawOrder drawOrder;

    /** What is written is added to the kept project. */
    Workbench(Schema schema, Project project, Assets assets, Ledger ledger, Project kept) {
        this.schema = schema;
        this.project = project;
        this.assets = assets;
        this.ledger = ledger;
        Defaults defaults = new Defaults(schema);
        program = new Program(project, assets, new Bakery());
        program.launches().forEach(launch -> compiled.putIfAbsent(launch.source(), launch));
        stock = new Stock(kept.assets(), defaults);
        relays = new Relays(stock, defaults);
        gallery = new Gallery(kept);
        graph = new AssetGraph(schema.root(project));
        drawOrder = new DrawOrder(project);
    }

    /** Turns to another effect, and gives its launches with those of its inner effects. */
    List<CompiledLaunch> takeUp(int effectId) {
        allowance = Math.min(stock.layers().size() + MOST_IN_AN_EFFECT, MOST_IN_A_FILE);
        studies.clear();
        drawOrder = DrawOrder.of(project, graph.excerpt(effectId), effectId, assets);
        return program.effect(effectId).orElseThrow().launches();
    }

    /** Of the effect in hand. */
    DrawOrder drawOrder() {
        return drawOrder;
    }

    /** Empty if its emitter is missing or switched off. */
    Optional<CompiledLaunch> compiled(Launch launch) {
        return Optional.ofNullable(compiled.get(launch));
    }

    /**
     * What stands for a launch. That of a {@code confetti} emitter, which only a trigger brings here, stands for
     * itself.
     */
    List<Start> lower(CompiledLaunch launch, Parent parent) {
        Asset<Emitter> emitter = Asset.find(
                        project.assets().particleEmitterDescriptors(),
                        launch.source().emitterDescriptorId())
                .orElseThrow();
        if (launch.dialect() == Dialect.CONFETTI) {
            Launch.TimeRange timing = launch.source().timeRange();
            return List.of(new Start(launch.source(), 0, Dose.stepsIn(timing.spawnTime() + timing.duration()), true));
        } else if (parent.depth() > DEEPEST || stock.layers().size() > allowance) {
            ledger.of(emitter)
                    .drop(
                            Library.EMITTERS,
                            emitter.id(),
                            "dialect",
                            Aspect.TIMING,
                            "an export has triggers " + DEEPEST + " deep at most, " + MOST_IN_AN_EFFECT
                                    + " emitters to an effect and " + MOST_IN_A_FILE + " in all");
            return List.of();
        }
        List<Object> key = List.of(launch.index(), parent);
        List<Start> starts = written.get(key);
        if (starts == null) {
            Subject subject = new Subject(schema, project, assets, emitter, launch, parent.anchor(), parent.pace());
            // A study takes megabytes, and only a trigger's launch is ever lowered for a second parent.
            Optional<Study> study = parent.depth() == 0
                    ? Study.of(subject)
                    : studies.computeIfAbsent(
                            List.of(launch.index(), parent.anchor(), parent.pace()), _ -> Study.of(subject));
            if (study.isEmpty() && subject.pattern() instanceof RateOverDistance) {
                ledger.of(emitter)
                        .drop(
                                Library.PATTERNS,
                                emitter.value().emissionPatternId(),
                                "",
                                Aspect.TIMING,
                                "a Confetti game cannot move an effect, so the emitter bears nothing");
            }
            starts = study.map(seen -> Casting.of(this, seen, parent)).orElse(List.of());
            written.put(key, starts);
        }
        return starts;
    }
}
