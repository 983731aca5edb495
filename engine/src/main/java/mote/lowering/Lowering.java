package mote.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mote.asset.Assets;
import mote.asset.ModelMaterials;
import mote.compile.CompiledLaunch;
import mote.compile.Nesting;
import mote.format.Defaults;
import mote.lowering.picture.Gallery;
import mote.lowering.picture.Models;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.lowering.verdict.Ruling;
import mote.lowering.verdict.Verdict;
import mote.math.Vec2;
import mote.parameter.Bindings;
import mote.project.Asset;
import mote.project.AssetGraph;
import mote.project.Dialect;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Look;
import mote.project.Project;
import mote.project.Render;
import mote.project.UnusedAssets;
import mote.schema.Field;
import mote.schema.Records;
import mote.schema.Schema;
import mote.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Rewrites a project in the terms that Confetti has. It is a pure function, and takes up to a few seconds. */
public final class Lowering {
    private static final int STEPS_A_SECOND = 60;

    private final Schema schema;
    private final Assets assets;
    private final Ledger ledger;
    private final Map<Integer, Integer> origins = new TreeMap<>();
    private final Project lowered;
    private @Nullable Gallery gallery;

    private Lowering(Schema schema, ModelMaterials.Result source) {
        Nesting.require(source.project());
        this.schema = schema;
        assets = source.assets();
        Project authored = source.project();
        Project bound = Records.with(Bindings.apply(authored, Map.of()), "stepsPerSecond", STEPS_A_SECOND);
        ledger = new Ledger(schema, Records.with(bound, "stepsPerSecond", authored.stepsPerSecond()));
        Project played = UnusedAssets.remove(schema, bound, true);
        boolean isMote = played.assets().particleEmitterDescriptors().stream()
                .anyMatch(emitter -> emitter.value().dialect() == Dialect.MOTE);
        Project written = Pruning.ofForeign(schema, isMote ? rewritten(withoutBindings(played)) : played);

        lowered = Records.with(
                withoutBindings(written),
                Map.of(
                        "look",
                        Records.with(
                                Look.CONFETTI, "flare", authored.target().flareIsOff() ? 0 : Look.CONFETTI.flare()),
                        "parameters",
                        List.of()));
    }

    /** A project without {@code mote} emitters keeps its values. */
    public static Lowered toConfetti(Schema schema, Project project, Assets assets) {
        Lowering lowering = new Lowering(schema, ModelMaterials.extract(project, assets));
        return new Lowered(
                lowering.lowered,
                lowering.gallery == null ? lowering.assets : lowering.gallery.addTo(lowering.assets),
                lowering.ledger.verdicts(),
                Map.copyOf(lowering.origins));
    }

    /** The same verdicts, without the time that it takes to paint the textures. None if it cannot be played. */
    public static List<Verdict> verdictsOn(Schema schema, Project project, Assets assets) {
        return Nesting.check(project).isPresent()
                ? List.of()
                : new Lowering(schema, ModelMaterials.extract(project, assets)).ledger.verdicts();
    }

    private Project rewritten(Project project) {
        List<Asset<Emitter>> neighbors = project.assets().particleEmitterDescriptors().stream()
                .filter(emitter -> emitter.value().dialect() == Dialect.CONFETTI)
                .toList();
        Project kept = neighbors.isEmpty() ? emptied(project) : project;
        Workbench bench = new Workbench(schema, project, assets, ledger, kept);
        gallery = bench.gallery;
        Map<Asset<Effect>, List<Launch>> effects = new LinkedHashMap<>();
        Asset.byId(project.assets().particleEffectDescriptors())
                .values()
                .forEach(effect -> effects.put(effect, launches(bench, effect)));
        Neighbors changes = new Neighbors(bench, assets);
        Map<Integer, Emitter> changed = new HashMap<>();
        neighbors.forEach(emitter -> changed.put(emitter.id(), changes.retriggered(emitter)));
        if (!bench.gallery.cells().isEmpty()) {
            neighbors.forEach(emitter -> changed.put(
                    emitter.id(),
                    changes.resheeted(emitter.withValue(changed.getOrDefault(emitter.id(), emitter.value())))));
        }
        // Only what may be or start a mesh is played to count them.
        Map<Asset<Effect>, List<Launch>> solid = new LinkedHashMap<>(effects);
        solid.replaceAll((_, launches) -> launches.stream()
                .filter(launch -> changed.containsKey(launch.emitterDescriptorId())
                        || bench.stock.leadsTo(launch.emitterDescriptorId(), WarmUp::isMesh))
                .toList());
        prepareMeshes(bench, effects, assembled(kept, bench.stock.library(), changed, solid));
        Stacks stacks = new Stacks(
                bench,
                assembled(kept, bench.stock.library(), changed, effects).assets(),
                neighbors.stream().mapToInt(emitter -> emitter.value().poolId()).reduce(-1, Math::max) + 1);
        if (stacks.areShared()) {
            ledger.rule(
                    Library.addressOf(Library.EFFECTS),
                    Ruling.approximated(
                            Aspect.DRAW_ORDER,
                            "in a file of more than " + Stacks.LANES
                                    + ", effects share pools, so two that play in one place may mingle where their draw orders"
                                    + " are equal"));
        }
        effects.replaceAll((_, launches) -> stacks.arrange(launches));
        bench.stock.layers().forEach((id, layer) -> origins.put(id, layer.origin()));
        // A second sprite sheet that nothing uses would still do harm.
        return UnusedAssets.remove(
                schema,
                bench.gallery.addTo(assembled(kept, stacks.withPools(bench.stock.library()), changed, effects)),
                false);
    }

    private List<Launch> launches(Workbench bench, Asset<Effect> effect) {
        List<Launch> launches = new ArrayList<>();
        for (CompiledLaunch launch : bench.takeUp(effect.id())) {
            if (launch.dialect() == Dialect.CONFETTI) {
                launches.add(launch.source());
                continue;
            }
            bench.lower(launch, Parent.NONE).forEach(start -> launches.add(bench.relays.inEffect(start)));
        }
        bench.drawOrder().report(ledger);
        return launches;
    }

    /** Each effect with meshes makes room for those of the largest, as a game may start with any. */
    private void prepareMeshes(Workbench bench, Map<Asset<Effect>, List<Launch>> effects, Project sofar) {
        List<Asset<Effect>> written = sofar.assets().particleEffectDescriptors();
        Map<Integer, List<Integer>> meshes = new TreeMap<>();
        Stacks.usersOf(written, Asset.byId(sofar.assets().particleEmitterDescriptors()))
                .forEach((id, users) -> users.stream()
                        .filter(_ -> bench.stock.isMesh(id))
                        .forEach(user -> meshes.computeIfAbsent(user, _ -> new ArrayList<>())
                                .add(id)));
        if (meshes.isEmpty()) {
            return;
        }
        AssetGraph graph = new AssetGraph(schema.root(sofar));
        List<WarmUp> warmUps = written.stream()
                .map(effect -> WarmUp.of(graph.excerpt(effect.id()), effect))
                .toList();
        List<List<Launch>> launches = List.copyOf(effects.values());
        Map<Integer, MeshOrder> orders = new TreeMap<>();
        meshes.forEach((effect, ids) -> orders.put(effect, MeshOrder.of(bench, ids)));
        int room = warmUps.stream().mapToInt(WarmUp::peak).reduce(0, Math::max)
                + orders.values().stream()
                        .mapToInt(order -> order.groups().size())
                        .reduce(0, Math::max);
        Render.Mesh speck = bench.gallery.mesh(Models.card(new Vec2(0, 0)), null, Stock.BACKSTAGE);
        orders.forEach((effect, order) -> {
            WarmUp warmUp = warmUps.get(effect);
            int id = bench.stock.add("Warm-up", warmUp.emitter(bench.relays, speck, room), Stock.BACKSTAGE);
            launches.get(effect).add(bench.relays.inEffect(bench.relays.burst(id)));
            launches.get(effect).addAll(order.placeholders(speck.configurationData(), warmUp.seconds()));
        });
    }

    private static Project assembled(
            Project kept, Library library, Map<Integer, Emitter> changed, Map<Asset<Effect>, List<Launch>> effects) {
        return Records.with(
                kept,
                "assets",
                Records.with(
                        library,
                        Map.of(
                                Library.EMITTERS,
                                        library.particleEmitterDescriptors().stream()
                                                .map(emitter -> emitter.withValue(
                                                        changed.getOrDefault(emitter.id(), emitter.value())))
                                                .toList(),
                                Library.EFFECTS,
                                        effects.entrySet().stream()
                                                .map(effect -> effect.getKey()
                                                        .withValue(new Effect(
                                                                List.copyOf(effect.getValue()),
                                                                List.of(),
                                                                List.of(),
                                                                List.of())))
                                                .toList())));
    }

    private Project emptied(Project project) {
        Project bare = Records.with(Records.with(project, "billboardRendererImages", null), "pathRendererImages", null);
        return Records.with(
                bare,
                Map.of(
                        "assets",
                        new Defaults(schema).of(Library.class),
                        "meshRendererImageIds",
                        List.of(),
                        "meshRendererModelIds",
                        List.of()));
    }

    /** Their parameters have been applied, and must not be again. */
    private static Project withoutBindings(Project project) {
        Library library = project.assets();
        for (Field list : ValueType.Struct.of(Library.class).fields()) {
            library = Records.with(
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
        return Records.with(project, "assets", library);
    }
}
