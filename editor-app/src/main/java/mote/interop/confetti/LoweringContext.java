package mote.interop.confetti;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.base.cache.TableCache;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.EmissionSpan;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.asset.GeneratedAssets;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.order.DrawOrder;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.module.emission.ConstantRate;
import mote.module.emission.RateOverDistance;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.spi.EmissionPattern;

/** The state that all the emitters of one lowering share. */
final class LoweringContext {
    /** Limits on unrolling recursive triggers. */
    private static final int MAX_DEPTH = 8;

    private static final int MAX_EMITTERS_PER_EFFECT = 2000;
    private static final int MAX_EMITTERS_PER_FILE = 20_000;

    final Project project;
    final ExportReport report;
    final OutputAssets outputAssets;
    final LaunchTimingWriter timingWriter;
    final GeneratedAssets generatedAssets;
    private final Schema schema;
    private final LoadedAssets assets;
    private final CompiledProject compiledProject;
    private final AssetGraph graph;
    private final Map<EmitterLaunch, CompiledLaunch> compiled = new HashMap<>();
    private final Map<List<Object>, Optional<EmitterAnalysis>> analyses = new HashMap<>();
    private final Map<List<Object>, List<PendingLaunch>> written = new HashMap<>();

    /** How many emitters may have been written by the end of the current effect. */
    private int emitterLimit = MAX_EMITTERS_PER_EFFECT;

    private DrawOrder drawOrder;

    /** The current effect's, in degrees. */
    private float hueShift;

    /** The written assets are added to {@code kept}. */
    LoweringContext(Schema schema, Project project, LoadedAssets assets, ExportReport report, Project kept) {
        this.schema = schema;
        this.project = project;
        this.assets = assets;
        this.report = report;
        DefaultValues defaults = new DefaultValues(schema);
        compiledProject = new CompiledProject(project, assets, new TableCache());
        compiledProject.launches().forEach(launch -> compiled.putIfAbsent(launch.source(), launch));
        outputAssets = new OutputAssets(kept.assets(), defaults);
        timingWriter = new LaunchTimingWriter(outputAssets, defaults);
        generatedAssets = new GeneratedAssets(kept);
        graph = new AssetGraph(schema.root(project));
        drawOrder = new DrawOrder(project);
    }

    /** Makes an effect the current one, and returns its launches with those of its nested effects. */
    List<CompiledLaunch> beginEffect(int effectId) {
        emitterLimit = Math.min(outputAssets.layers().size() + MAX_EMITTERS_PER_EFFECT, MAX_EMITTERS_PER_FILE);
        analyses.clear();
        drawOrder = DrawOrder.of(project, graph.excerpt(effectId), effectId, assets);
        CompiledEffect effect = compiledProject.effect(effectId).orElseThrow();
        hueShift = effect.source().hueShift();
        return effect.launches();
    }

    /** The current effect's draw order. */
    DrawOrder drawOrder() {
        return drawOrder;
    }

    /** Empty if its emitter is missing or disabled. */
    Optional<CompiledLaunch> compiled(EmitterLaunch launch) {
        return Optional.ofNullable(compiled.get(launch));
    }

    /**
     * Returns the launches that replace one. A launch of a {@code confetti} emitter, which gets here only through a
     * trigger, is kept.
     */
    List<PendingLaunch> lower(CompiledLaunch launch, ParentCohortState parent) {
        Asset<Emitter> emitter = Asset.find(
                        project.assets().particleEmitterDescriptors(),
                        launch.source().emitterDescriptorId())
                .orElseThrow();
        if (DialectSelector.isConfetti(launch.dialect())) {
            EmitterLaunch.TimeRange timing = launch.source().timeRange();
            return List.of(new PendingLaunch(
                    launch.source(),
                    0,
                    EmissionFit.stepsIn((float) launch.rules().length(timing)),
                    true));
        } else if (parent.depth() > MAX_DEPTH || outputAssets.layers().size() > emitterLimit) {
            report.of(emitter)
                    .drop(
                            AssetLibrary.EMITTERS,
                            emitter.id(),
                            "dialect",
                            LossCategory.TIMING,
                            "an export has triggers " + MAX_DEPTH + " deep at most, " + MAX_EMITTERS_PER_EFFECT
                                    + " emitters to an effect and " + MAX_EMITTERS_PER_FILE + " in all");
            return List.of();
        }
        List<Object> key = List.of(launch.index(), parent, hueShift);
        List<PendingLaunch> launches = written.get(key);
        if (launches == null) {
            launches =
                    EmissionSpan.of(
                                    patternOf(emitter, parent),
                                    launch.source().timeRange(),
                                    parent.start().isOutro())
                            .stream()
                            .filter(span -> EmissionFit.stepsIn(span.offset()) <= parent.stepsLeft())
                            .map(span -> new AuthoredEmitter(
                                    schema,
                                    project,
                                    assets,
                                    emitter,
                                    launch,
                                    parent.start(),
                                    span,
                                    parent.anchor(),
                                    hueShift))
                            .flatMap(source -> lower(source, parent).stream())
                            .toList();
            written.put(key, launches);
        }
        return launches;
    }

    private List<PendingLaunch> lower(AuthoredEmitter source, ParentCohortState parent) {
        // An analysis takes megabytes, so only those of triggered launches, which may have several parents, are cached.
        Optional<EmitterAnalysis> analysis = parent.depth() == 0
                ? EmitterAnalysis.of(source)
                : analyses.computeIfAbsent(
                        List.of(source.launch().index(), source.start(), source.span(), source.anchor()),
                        _ -> EmitterAnalysis.of(source));
        if (analysis.isEmpty() && source.pattern() instanceof RateOverDistance) {
            report.of(source.asset())
                    .drop(
                            AssetLibrary.PATTERNS,
                            source.emitter().emissionPatternId(),
                            "",
                            LossCategory.TIMING,
                            "a Confetti game cannot move an effect, so the emitter spawns nothing");
        }
        return analysis.map(recorded -> EmitterSplitter.of(this, recorded, parent))
                .orElse(List.of());
    }

    /** A sub-emitter that follows its particle covers distance at that one's speed. */
    private EmissionPattern patternOf(Asset<Emitter> emitter, ParentCohortState parent) {
        EmissionPattern pattern = Asset.find(
                        project.assets().emissionPatterns(), emitter.value().emissionPatternId())
                .orElseThrow()
                .value();
        return parent.speed() > 0 && pattern instanceof RateOverDistance(float perMetre, float perSecond)
                ? new ConstantRate(perMetre * parent.speed() + perSecond)
                : pattern;
    }
}
