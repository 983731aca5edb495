package mote.interop.importer.godot;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.schema.RecordCopies;
import mote.model.project.DrawSettings;
import mote.model.project.EmitterLaunch;
import mote.model.project.SubEmitterTriggers;
import mote.module.emission.CountedBursts;
import mote.module.emission.SingleBurst;
import mote.module.emission.UnevenStream;
import org.joml.Vector3d;

/** Imports every particle node of a scene as an emitter of one effect. */
public final class GodotImporter {
    /** With no more particles than this in a cycle, it shows that the first comes at once. */
    private static final int FEW = 16;

    /** With this many or more, it does not show that each is a little late. */
    private static final int MANY = 1000;

    /** In seconds: long enough for a sub-emitter's one burst. */
    private static final double BURST_DURATION = 0.1;

    private static final int CONSTANT_SUB_EMITTER = 1;

    /** The trigger and the count's key of each other {@code sub_emitter_mode}. */
    private static final Map<Integer, List<String>> SUB_EMITTER_MODES = Map.of(
            2, List.of("deathEmitterSpawnContext", "sub_emitter_amount_at_end"),
            3, List.of("collisionEmitterSpawnContext", "sub_emitter_amount_at_collision"),
            4, List.of("spawnEmitterSpawnContext", "sub_emitter_amount_at_start"));

    private final GodotProject files;
    private final ProjectBuilder project;
    private final GodotNode root;
    private final List<GodotNode> scene;
    private final List<GodotNode> nodes;
    private final Set<GodotNode> reached = new HashSet<>();

    private GodotImporter(GodotProject files, ProjectBuilder project) {
        this.files = files;
        this.project = project;
        root = GodotNode.load(files, project.losses());
        scene = root.tree().toList();
        nodes = scene.stream()
                .filter(node -> GodotParticles.TYPES.matcher(node.type()).matches())
                .toList();
    }

    public static void read(SourceFiles files, ProjectBuilder project) {
        new GodotImporter(new GodotProject(files), project).read();
    }

    private void read() {
        if (nodes.isEmpty()) {
            throw new InvalidSourceException(
                    "this scene has no particles; import one that has a GPUParticles, CPUParticles or Particles node"
                            + project.allLosses().stream()
                                    .findFirst()
                                    .map(loss -> " (" + loss.message() + ")")
                                    .orElse(""));
        }
        ImportLimits.check(nodes.size(), ImportLimits.MAX_EMITTERS, "emitters");
        boolean is2D = 2 * nodes.stream().filter(GodotParticles::is2D).count() > nodes.size();
        if (is2D) {
            project.makePlanar();
        }
        Set<GodotNode> subEmitters =
                nodes.stream().flatMap(node -> subEmitterOf(node).stream()).collect(Collectors.toSet());
        boolean isAnyVisible = nodes.stream().anyMatch(GodotNode::isVisible);
        for (GodotNode node : nodes) {
            if (GodotParticles.is2D(node) != is2D) {
                project.losses()
                        .dropped(
                                Impact.MAJOR,
                                "the node " + JsonWriter.quote(node.name()),
                                "a project is either 2D or 3D");
            } else if (!subEmitters.contains(node)) {
                GodotParticles particles = start(node);
                setEmission(particles);
                finish(particles, false, List.of(node));
                project.launch(particles.emitter());
                if (isAnyVisible && !node.isVisible()) {
                    particles.emitter().disable();
                    particles.losses().note(Impact.MINOR, "it is hidden in the scene, so it is disabled");
                }
            }
        }
        nodes.stream()
                .filter(node -> subEmitters.contains(node) && !reached.contains(node))
                .forEachOrdered(node -> project.losses()
                        .dropped(
                                Impact.MAJOR,
                                "the sub-emitter " + JsonWriter.quote(node.name()),
                                "nothing that plays starts it"));
        reportOtherNodes();
    }

    private Optional<GodotNode> subEmitterOf(GodotNode node) {
        return node.find(node.fields().text("sub_emitter", ""))
                .filter(other -> !other.equals(node)
                        && nodes.contains(other)
                        && GodotParticles.is2D(other) == GodotParticles.is2D(node));
    }

    private GodotParticles start(GodotNode node) {
        // A node that still has its type's name is better known by its parent's.
        String name = node.upward()
                .map(GodotNode::name)
                .filter(each -> !each.matches("(([CG]PU)?Particles|Node|Spatial)([23]D)?\\d*"))
                .findFirst()
                .orElse("");
        EmitterBuilder emitter = project.addEmitter(name);
        GodotResources resources = new GodotResources(files, emitter.losses());
        Fields fields = node.fields();
        Fields process = node.type().startsWith("CPU")
                ? fields
                : resources
                        .at(fields, "process_material", "ParticlesMaterial|ParticleProcessMaterial", Impact.MAJOR)
                        .map(GodotResources.Resource::fields)
                        .orElse(new Fields("", Map.of()));
        NodeTransform transform = NodeTransform.of(node.transform(GodotParticles.is2D(node)));
        GodotParticles particles = new GodotParticles(
                node,
                fields,
                process,
                resources,
                emitter,
                transform,
                files.source().isGodot3());
        double shortened = Math.clamp(process.number("lifetime_randomness", 0), 0, 1);
        emitter.lifetime(CurveRange.of(new Range(1 - shortened, 1).times(particles.lifetime())));
        emitter.place(transform.position(), transform.rotation());
        emitter.useLocalSpace(particles.isLocal());
        return particles;
    }

    /** A cycle lasts a lifetime, and its particles come evenly over the part of it that explosiveness leaves. */
    private static void setEmission(GodotParticles particles) {
        Fields node = particles.node();
        EmitterBuilder emitter = particles.emitter();
        double cycle = particles.lifetime();
        boolean loops = !node.flag("one_shot", false);
        int amount = Math.clamp(
                Math.round(node.number("amount", 8) * Math.clamp(node.number("amount_ratio", 1), 0, 1)),
                0,
                Integer.MAX_VALUE);
        double window = cycle * (1 - Math.clamp(node.number("explosiveness", 0), 0, 1));
        double randomness = Math.clamp(node.number("randomness", 0), 0, 1);
        emitter.time(0, cycle, loops, node.number("preprocess", 0) / particles.speed());
        if (amount <= 1 || window < 1.0 / 60) {
            emitter.emit(new SingleBurst(amount));
        } else if (randomness > 0 && amount < MANY) {
            emitter.emit(new UnevenStream(amount, tidy(window / amount), tidy(randomness), 0));
        } else if (window == cycle && amount > FEW) {
            emitter.emitAtRate(CurveRange.of(amount / cycle));
        } else {
            emitter.emit(new CountedBursts(1, amount, tidy(window / amount)));
        }

        if (!node.flag("emitting", true)) {
            emitter.losses().note(Impact.SLIGHT, "it waits for the game to start it, and here starts at once");
        }
    }

    private void finish(GodotParticles particles, boolean inheritsVelocity, List<GodotNode> parents) {
        Fields node = particles.node();
        Losses losses = particles.losses();
        GodotShapes.apply(particles);
        new GodotMovement(particles).apply(scene, inheritsVelocity);
        if (particles.is2D()) {
            GodotSprites.apply(particles);
        } else {
            new GodotMeshes(particles).apply();
        }
        setOrder(particles);
        addSubEmitter(particles, parents);
        if (!particles.transform().isEven(particles.is2D() ? 2 : 3)) {
            losses.approximated(
                    Impact.MINOR, "the node's uneven or mirroring scale", "only its shape and direction follow it");
        }
        int steps = node.integer("fixed_fps", 0);
        if (steps > 0 && steps < 60 && !node.flag("interpolate", !particles.isGodot3() && !particles.isCpu())) {
            losses.dropped(Impact.SLIGHT, "fixed_fps", "it takes 60 steps a second");
        }
        if (node.value("script").isPresent()) {
            // The script's own variables are saved after it.
            node.keys().stream()
                    .dropWhile(key -> !key.equals("script"))
                    .forEach(key -> node.ignore(Pattern.quote(key)));
            losses.dropped(Impact.MINOR, "its script, with that script's variables");
        }
        losses.droppedUnless(node, "top_level", 0, Impact.MINOR);
        losses.droppedUnless(node, "interp_to_end", 0, Impact.MINOR);
        node.ignore(GodotResources.BOOKKEEPING
                + "|position|translation|rotation|scale|transform|visible|interpolate|fract_delta"
                + "|use_fixed_seed|seed|collision_base_size|sub_emitter|(process|pause)_(mode|priority)|physics_interpolation_mode"
                + "|editor_description|editor/.*|unique_name_in_owner|_import_path");
        particles.process().ignore("(particle_)?flag_rotate_y|sub_emitter_.*|render_priority");
        losses.unread(node);
        particles.resources().reportUnread();
    }

    /** Godot's "lifetime" order draws the oldest last. */
    private static void setOrder(GodotParticles particles) {
        int order = particles
                .node()
                .integer("draw_order", particles.is2D() && !particles.isCpu() && !particles.isGodot3() ? 1 : 0);
        int byDepth = particles.isCpu() || particles.isGodot3() ? 2 : 3;
        if (order == byDepth && !particles.is2D()) {
            particles.emitter().appearance().shade("sort", DrawSettings.Sort.NEAREST_ON_TOP);
        } else if (order == 2) {
            particles.emitter().appearance().shade("sort", DrawSettings.Sort.OLDEST_ON_TOP);
        }
    }

    private void addSubEmitter(GodotParticles parent, List<GodotNode> parents) {
        Fields process = parent.process();
        int mode = process.integer("sub_emitter_mode", 0);
        GodotNode node = subEmitterOf(parent.source()).orElse(null);
        List<String> keys = SUB_EMITTER_MODES.get(mode);
        if (node == null) {
            return;
        }
        reached.add(node);
        if (parents.contains(node) || (keys == null && mode != CONSTANT_SUB_EMITTER)) {
            parent.losses()
                    .dropped(
                            Impact.MINOR,
                            "the sub-emitter " + JsonWriter.quote(node.name()),
                            "only a script fires it, or it fires itself");
            return;
        }
        ImportLimits.checkDepth(parents.size());
        boolean keepsVelocity = process.flag("sub_emitter_keep_velocity", false);
        GodotParticles child = start(node);
        EmitterBuilder emitter = child.emitter();
        emitter.place(new Vector3d(), child.transform().rotation());
        emitter.time(0, BURST_DURATION, false, 0);
        emitter.emit(new SingleBurst(keys == null ? 1 : Math.max(process.integer(keys.getLast(), 1), 0)));
        emitter.limitTo(child.node().integer("amount", 8));
        // A sub-emitter's own timing does not run.
        child.node().ignore("emitting|one_shot|preprocess|explosiveness|randomness|amount_ratio");
        finish(
                child,
                keepsVelocity,
                Stream.concat(parents.stream(), Stream.of(node)).toList());
        EmitterLaunch launch = RecordCopies.with(
                emitter.launch(),
                "handover",
                RecordCopies.with(emitter.launch().handover(), "velocity", keepsVelocity ? 1f : 0f));
        if (keys == null) {
            double interval = 1 / Math.max(process.number("sub_emitter_frequency", 4) * parent.speed(), 0.01);
            parent.emitter()
                    .trigger("periodicEmitterSpawnContext", new SubEmitterTriggers.Periodic(launch, tidy(interval)));
        } else {
            parent.emitter().trigger(keys.getFirst(), launch);
        }
    }

    private void reportOtherNodes() {
        List<String> types = scene.stream()
                .map(GodotNode::type)
                .filter(type -> !type.matches("|([CG]PU)?Particles.*|Node([23]D)?|Spatial"))
                .distinct()
                .map(type -> type.replaceAll("\\W", ""))
                .toList();
        if (types.contains("AnimationPlayer")) {
            project.losses().dropped(Impact.MINOR, "whatever an AnimationPlayer does to the particles");
        }
        if (!types.isEmpty()) {
            project.losses()
                    .note(
                            Impact.SLIGHT,
                            "only particles are imported, and not the scene's scripts or its "
                                    + types.stream().limit(10).collect(Collectors.joining(", "))
                                    + (types.size() > 10 ? " and other nodes" : " nodes"));
        }
    }
}
