package mote.interop.confetti;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mote.base.math.Vec2;
import mote.interop.confetti.analysis.LaunchStart;
import mote.interop.confetti.asset.GeneratedAssets;
import mote.interop.confetti.asset.MeshBaker;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.FeatureOutcome;
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.schema.Field;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.asset.ModelMaterialExtractor;
import mote.model.format.DefaultValues;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.PostProcessing;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.UnusedAssets;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.NestingLimits;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a project using only the features that Confetti has. It is a pure function, and takes up to a few seconds.
 */
public final class ConfettiLowering {
    private static final int STEPS_A_SECOND = 60;

    private final Schema schema;
    private final LoadedAssets assets;
    private final ExportReport report;
    private final Map<Integer, Integer> origins = new TreeMap<>();
    private final Project lowered;
    private @Nullable GeneratedAssets generatedAssets;

    private ConfettiLowering(Schema schema, ModelMaterialExtractor.Result source) {
        NestingLimits.require(source.project());
        this.schema = schema;
        assets = source.assets();
        Project authored = source.project();
        Project bound = RecordCopies.with(ParameterBinder.applyDefaults(authored), "stepsPerSecond", STEPS_A_SECOND);
        report = new ExportReport(schema, RecordCopies.with(bound, "stepsPerSecond", authored.stepsPerSecond()));
        Project used = UnusedAssets.remove(schema, bound, true);
        reportUnshiftedHues(used);
        boolean isMote = !DialectSelector.moteEmitters(used.assets().particleEmitterDescriptors())
                .isEmpty();
        Project written = UnsupportedAssetFilter.apply(
                schema, isMote ? rewritten(withoutBindings(used)) : withoutHueShifts(used));

        lowered = RecordCopies.with(
                withoutBindings(written),
                Map.of(
                        "look",
                        RecordCopies.with(
                                PostProcessing.CONFETTI,
                                "flare",
                                authored.target().flareIsOff() ? 0 : PostProcessing.CONFETTI.flare()),
                        "parameters",
                        List.of()));
    }

    /** A project without {@code mote} emitters keeps its values. */
    public static LoweredProject toConfetti(Schema schema, Project project, LoadedAssets assets) {
        ConfettiLowering lowering = new ConfettiLowering(schema, ModelMaterialExtractor.extract(project, assets));
        return new LoweredProject(
                lowering.lowered,
                lowering.generatedAssets == null ? lowering.assets : lowering.generatedAssets.addTo(lowering.assets),
                lowering.report.outcomes(),
                Map.copyOf(lowering.origins));
    }

    /**
     * Returns the outcomes of {@link #toConfetti} without generating the textures. Empty if the project cannot be
     * played.
     */
    public static List<FeatureOutcome> outcomesOf(Schema schema, Project project, LoadedAssets assets) {
        return NestingLimits.check(project).isPresent()
                ? List.of()
                : new ConfettiLowering(schema, ModelMaterialExtractor.extract(project, assets)).report.outcomes();
    }

    private void reportUnshiftedHues(Project project) {
        AssetGraph graph = new AssetGraph(schema.root(project));
        for (Asset<Effect> effect : project.assets().particleEffectDescriptors()) {
            if (effect.value().hueShift() != 0
                    && DialectSelector.confettiEmitters(
                                    graph.excerpt(effect.id()).assets().particleEmitterDescriptors())
                            .stream()
                            .anyMatch(emitter -> !emitter.value().shading().keepHue())) {
                report.add(
                        AssetLibrary.EFFECTS,
                        effect.id(),
                        "hueShift",
                        FeatureSupport.dropped(
                                LossCategory.BLENDING,
                                "confetti emitters are written as they are, and keep their colours; change their dialect to mote"));
            }
        }
    }

    /** The preview plays the lowered project, and must not show what the file cannot hold. */
    private static Project withoutHueShifts(Project project) {
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors().stream()
                .map(effect -> effect.withValue(RecordCopies.with(effect.value(), "hueShift", 0f)))
                .toList();
        return RecordCopies.with(project, "assets", RecordCopies.with(project.assets(), AssetLibrary.EFFECTS, effects));
    }

    private Project rewritten(Project project) {
        List<Asset<Emitter>> confettiEmitters =
                DialectSelector.confettiEmitters(project.assets().particleEmitterDescriptors());
        Project kept = confettiEmitters.isEmpty() ? emptied(project) : project;
        LoweringContext context = new LoweringContext(schema, project, assets, report, kept);
        generatedAssets = context.generatedAssets;
        Map<Asset<Effect>, List<EmitterLaunch>> effects = new LinkedHashMap<>();
        Asset.byId(project.assets().particleEffectDescriptors())
                .values()
                .forEach(effect -> effects.put(effect, launches(context, effect)));
        ConfettiEmitterPatcher changes = new ConfettiEmitterPatcher(context, assets);
        Map<Integer, Emitter> changed = new HashMap<>();
        confettiEmitters.forEach(emitter -> changed.put(emitter.id(), changes.withLoweredTriggers(emitter)));
        if (!context.generatedAssets.sheetBuilder().isEmpty()) {
            confettiEmitters.forEach(emitter -> changed.put(
                    emitter.id(),
                    changes.withExportSheet(emitter.withValue(changed.getOrDefault(emitter.id(), emitter.value())))));
        }
        // To count meshes, only launches that are or start a mesh emitter are simulated.
        Map<Asset<Effect>, List<EmitterLaunch>> meshLaunches = new LinkedHashMap<>(effects);
        meshLaunches.replaceAll((_, launches) -> launches.stream()
                .filter(launch -> changed.containsKey(launch.emitterDescriptorId())
                        || context.outputAssets.reaches(launch.emitterDescriptorId(), MeshBufferWarmUp::isMesh))
                .toList());
        prepareMeshes(context, effects, assembled(kept, context.outputAssets.library(), changed, meshLaunches));
        PoolDrawOrder poolOrder = new PoolDrawOrder(
                context,
                assembled(kept, context.outputAssets.library(), changed, effects)
                        .assets(),
                confettiEmitters.stream()
                                .mapToInt(emitter -> emitter.value().poolId())
                                .reduce(-1, Math::max)
                        + 1);
        if (poolOrder.areShared()) {
            report.add(
                    AssetLibrary.addressOf(AssetLibrary.EFFECTS),
                    FeatureSupport.approximated(
                            LossCategory.DRAW_ORDER,
                            "in a file of more than " + PoolDrawOrder.POOL_SETS
                                    + ", effects share pools, so two that play in one place may mingle where their draw orders"
                                    + " are equal"));
        }
        effects.replaceAll((_, launches) -> poolOrder.arrange(launches));
        context.outputAssets.layers().forEach((id, layer) -> origins.put(id, layer.origin()));
        // Unused assets must go: a second sprite sheet breaks Confetti even if nothing uses it.
        return UnusedAssets.remove(
                schema,
                context.generatedAssets.addTo(
                        assembled(kept, poolOrder.withPools(context.outputAssets.library()), changed, effects)),
                false);
    }

    private List<EmitterLaunch> launches(LoweringContext context, Asset<Effect> effect) {
        List<EmitterLaunch> launches = new ArrayList<>();
        for (CompiledLaunch launch : context.beginEffect(effect.id())) {
            if (DialectSelector.isConfetti(launch.dialect())) {
                launches.add(launch.source());
                continue;
            }
            LaunchStart.of(launch).stream()
                    .flatMap(start -> context.lower(launch, ParentCohortState.none(start)).stream())
                    .forEach(start -> launches.add(context.timingWriter.inEffect(start)));
        }
        context.drawOrder().report(report);
        return launches;
    }

    /**
     * Each effect with meshes reserves room for those of the largest effect, since a game may play any of them first.
     */
    private void prepareMeshes(
            LoweringContext context, Map<Asset<Effect>, List<EmitterLaunch>> effects, Project partial) {
        List<Asset<Effect>> written = partial.assets().particleEffectDescriptors();
        Map<Integer, List<Integer>> meshes = new TreeMap<>();
        PoolDrawOrder.usersOf(written, Asset.byId(partial.assets().particleEmitterDescriptors()))
                .forEach((id, users) -> users.stream()
                        .filter(_ -> context.outputAssets.isMesh(id))
                        .forEach(user -> meshes.computeIfAbsent(user, _ -> new ArrayList<>())
                                .add(id)));
        if (meshes.isEmpty()) {
            return;
        }
        AssetGraph graph = new AssetGraph(schema.root(partial));
        List<MeshBufferWarmUp> warmUps = written.stream()
                .map(effect -> MeshBufferWarmUp.of(graph.excerpt(effect.id()), effect))
                .toList();
        List<List<EmitterLaunch>> launches = List.copyOf(effects.values());
        Map<Integer, MeshDrawOrder> orders = new TreeMap<>();
        meshes.forEach((effect, ids) -> orders.put(effect, MeshDrawOrder.of(context, ids)));
        int meshCapacity = warmUps.stream().mapToInt(MeshBufferWarmUp::peak).reduce(0, Math::max)
                + orders.values().stream()
                        .mapToInt(order -> order.groups().size())
                        .reduce(0, Math::max);
        RenderMode.Mesh dummyMesh =
                context.generatedAssets.mesh(MeshBaker.quad(new Vec2(0, 0)), null, OutputAssets.HIDDEN_LAYER);
        orders.forEach((effect, order) -> {
            MeshBufferWarmUp warmUp = warmUps.get(effect);
            int id = context.outputAssets.add(
                    "Warm-up",
                    warmUp.emitter(context.timingWriter, dummyMesh, meshCapacity),
                    OutputAssets.HIDDEN_LAYER);
            launches.get(effect).add(context.timingWriter.inEffect(context.timingWriter.burst(id)));
            launches.get(effect).addAll(order.placeholders(dummyMesh.configurationData(), warmUp.seconds()));
        });
    }

    private static Project assembled(
            Project kept,
            AssetLibrary library,
            Map<Integer, Emitter> changed,
            Map<Asset<Effect>, List<EmitterLaunch>> effects) {
        return RecordCopies.with(
                kept,
                "assets",
                RecordCopies.with(
                        library,
                        Map.of(
                                AssetLibrary.EMITTERS,
                                        library.particleEmitterDescriptors().stream()
                                                .map(emitter -> emitter.withValue(
                                                        changed.getOrDefault(emitter.id(), emitter.value())))
                                                .toList(),
                                AssetLibrary.EFFECTS,
                                        effects.entrySet().stream()
                                                .map(effect -> effect.getKey()
                                                        .withValue(Effect.of(List.copyOf(effect.getValue()))))
                                                .toList())));
    }

    private Project emptied(Project project) {
        Project bare = RecordCopies.with(
                RecordCopies.with(project, "billboardRendererImages", null), "pathRendererImages", null);
        return RecordCopies.with(
                bare,
                Map.of(
                        "assets",
                        new DefaultValues(schema).of(AssetLibrary.class),
                        "meshRendererImageIds",
                        List.of(),
                        "meshRendererModelIds",
                        List.of()));
    }

    /** Removes parameter bindings, which have been applied and must not be applied again. */
    private static Project withoutBindings(Project project) {
        AssetLibrary library = project.assets();
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            library = RecordCopies.with(
                    library,
                    list.key(),
                    library.list(list.key()).stream()
                            .map(asset -> new Asset<>(
                                    asset.id(),
                                    asset.name(),
                                    asset.enabled(),
                                    asset.value(),
                                    List.of(),
                                    asset.leftovers()))
                            .toList());
        }
        return RecordCopies.with(project, "assets", library);
    }
}
