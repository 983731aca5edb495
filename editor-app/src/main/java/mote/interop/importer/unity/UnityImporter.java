package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.SrgbGradient;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.schema.RecordCopies;
import mote.model.project.EmitterLaunch;
import mote.model.project.SubEmitterTriggers;
import mote.module.emission.SingleBurst;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Imports every Particle System of a prefab as an emitter of one effect. */
public final class UnityImporter {
    /** What ties an object into its prefab. */
    static final String BOOKKEEPING =
            "serializedVersion|m_(ObjectHideFlags|CorrespondingSourceObject|Prefab.*|GameObject)";

    private static final int BIRTH = 0;
    private static final int COLLISION = 1;
    private static final int DEATH = 2;
    private static final int INHERIT_COLOR = 1;
    private static final int INHERIT_SIZE = 2;

    /** In seconds. */
    private static final double SHORT_RUN = 0.1;

    private static final int MONO_BEHAVIOUR = 114;
    private static final int VISUAL_EFFECT = 2_083_052_967;

    /** The other things that a prefab may draw or do, by their classes. */
    private static final Map<Integer, String> OTHER_PARTS = new TreeMap<>(Map.of(
            23,
            "meshes",
            82,
            "sounds",
            95,
            "animations",
            96,
            "trail renderers",
            MONO_BEHAVIOUR,
            "scripts",
            120,
            "line renderers",
            UnityObject.LIGHT,
            "separate lights",
            137,
            "skinned meshes",
            212,
            "sprites"));

    private final UnityAssets assets;
    private final UnityPrefab prefab;
    private final ProjectBuilder project;
    private final Set<UnityObject> reached = new HashSet<>();

    /** One entry of a Sub Emitters module. */
    private record SubEmitter(UnityObject system, int event, int inherited, double probability) {}

    private UnityImporter(SourceFiles files, ProjectBuilder project) {
        this.project = project;
        assets = new UnityAssets(files);
        prefab = new UnityPrefab(assets, project.losses());
    }

    public static void read(SourceFiles files, ProjectBuilder project) {
        new UnityImporter(files, project).read();
    }

    private void read() {
        List<UnityObject> all = prefab.systems();
        all.stream()
                .filter(system -> !system.fields().has("InitialModule"))
                .findFirst()
                .ifPresent(system -> {
                    throw new InvalidSourceException("the Particle System " + JsonWriter.quote(prefab.nameOf(system))
                            + " has no InitialModule; the file may be cut off");
                });
        Set<UnityObject> subEmitters = all.stream()
                .flatMap(system -> subEmittersOf(system, system.fields().child("SubModule")).stream())
                .map(SubEmitter::system)
                .collect(Collectors.toSet());
        List<UnityObject> systems = all.stream()
                .filter(system -> !subEmitters.contains(system) && !isOnlyParent(system, all.size()))
                .toList();
        if (systems.isEmpty()) {
            throw new InvalidSourceException(
                    prefab.has(VISUAL_EFFECT)
                            ? "this prefab has a Visual Effect Graph, which Mote cannot import; import one that has a Particle System"
                            : "this prefab has no particles; import one that has a Particle System that draws something"
                                    + project.allLosses().stream()
                                            .findFirst()
                                            .map(loss -> " (" + loss.message() + ")")
                                            .orElse(""));
        }
        all.stream()
                .filter(system -> !systems.contains(system)
                        && !subEmitters.contains(system)
                        && all.stream().noneMatch(other -> prefab.isAbove(system, other)))
                .forEachOrdered(system -> project.losses()
                        .dropped(
                                Impact.MINOR,
                                "the system " + JsonWriter.quote(prefab.nameOf(system)),
                                "its emission or its renderer is off"));
        boolean isAnyActive = systems.stream().anyMatch(prefab::isActive);
        for (UnityObject system : systems) {
            EmitterBuilder emitter = convert(system, null, List.of(system));
            project.launch(emitter);
            if (!prefab.isActive(system) && isAnyActive) {
                emitter.disable();
                emitter.losses().note(Impact.MINOR, "its game object is inactive, so it is disabled");
            } else if (!prefab.isActive(system) || !system.fields().flag("playOnAwake", true)) {
                emitter.losses().note(Impact.SLIGHT, "it waits for the game to start it, and here starts at once");
            }
        }
        all.stream()
                .filter(system -> subEmitters.contains(system) && !reached.contains(system))
                .forEachOrdered(system -> project.losses()
                        .dropped(
                                Impact.MAJOR,
                                "the sub-emitter " + JsonWriter.quote(prefab.nameOf(system)),
                                "nothing that plays starts it"));
        List<String> others = OTHER_PARTS.entrySet().stream()
                .filter(part -> prefab.has(part.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        if (!others.isEmpty()) {
            project.losses()
                    .note(
                            Impact.MINOR,
                            "only Particle Systems are imported, and not the prefab's " + String.join(", ", others));
        }
    }

    /** An effect's root is often a system that shows nothing, so that playing it plays its children. */
    private boolean isOnlyParent(UnityObject system, int systemCount) {
        Predicate<String> isEnabled =
                module -> system.fields().part(module + "Module").flag("enabled", false);
        boolean shows = UnityRenderer.drawsParticles(UnitySystem.rendererOf(system, prefab))
                || Stream.of("Trail", "Lights", "Sub").anyMatch(isEnabled);
        return !shows || (!isEnabled.test("Emission") && systemCount > 1 && !prefab.has(MONO_BEHAVIOUR));
    }

    private EmitterBuilder convert(UnityObject source, @Nullable SubEmitter role, List<UnityObject> parents) {
        ImportLimits.checkDepth(parents.size());
        EmitterBuilder emitter = project.addEmitter(prefab.nameOf(source));
        UnitySystem system = UnitySystem.of(source, prefab, emitter);
        Fields main = system.main();
        emitter.place(
                role == null ? system.launch().position() : new Vector3d(),
                system.launch().rotation());
        emitter.useLocalSpace(system.isLocal() && (role == null || role.event() != BIRTH));
        UnityEmission.apply(system, role != null, role != null && role.event() != BIRTH);
        UnityShapes.apply(system, assets, project);
        new UnityMovement(system, prefab).apply();
        new UnityRenderer(system, assets).apply();
        system.module("Lights").ifPresent(module -> UnityLights.apply(system, module, assets));
        inheritVelocity(system);
        system.module("Sub").ifPresent(module -> addSubEmitters(system, module, parents));
        system.module("CustomData").ifPresent(module -> {
            module.ignoreAll();
            system.losses().dropped(Impact.MAJOR, "Custom Data", "a shader or a script animates by it");
        });
        system.losses().droppedUnless(main, "ringBufferMode", 0, Impact.MINOR);
        system.initial().ignore("customEmitterVelocity");
        // The game's business, and Unity's own random numbers.
        main.ignore(BOOKKEEPING
                + "|playOnAwake|stopAction|cullingMode|useUnscaledTime|(autoR|r)andomSeed|ringBufferLoopRange"
                + "|useRigidbodyForVelocity|emitterVelocityMode");
        system.losses().unread(main);
        return emitter;
    }

    private static void inheritVelocity(UnitySystem system) {
        double old = system.initial().number("inheritVelocity", 0);
        system.emitter()
                .inheritVelocity(system.module("InheritVelocity")
                        .map(module -> {
                            CurveRange factor = UnityValues.curve(module, "m_Curve", 0);
                            if (module.integer("m_Mode", 0) != 0 || factor.changes() || factor.isRandom()) {
                                system.losses()
                                        .approximated(
                                                Impact.SLIGHT,
                                                "Inherit Velocity",
                                                "particles take its mean fraction, at their start");
                            }
                            return factor.mean().mean();
                        })
                        .orElse(old));
    }

    /** Before Unity 5.5 there were two fields for each event. */
    private static List<SubEmitter> subEmittersOf(UnityObject system, Fields module) {
        List<SubEmitter> found = new ArrayList<>();
        BiConsumer<Fields, Function<UnityObject, SubEmitter>> add = (reference, entry) -> system.follow(reference)
                .filter(other ->
                        other.classId() == UnityObject.PARTICLE_SYSTEM && !other.isStripped() && !other.equals(system))
                .map(entry)
                .ifPresent(found::add);
        for (Fields entry : module.parts("subEmitters")) {
            add.accept(
                    entry.part("emitter"),
                    other -> new SubEmitter(
                            other,
                            entry.integer("type", BIRTH),
                            entry.integer("properties", 0),
                            entry.number("emitProbability", 1)));
        }
        List<String> events = List.of("Birth", "Collision", "Death");
        for (String event : events) {
            for (String key : List.of("subEmitter" + event, "subEmitter" + event + "1")) {
                add.accept(module.part(key), other -> new SubEmitter(other, events.indexOf(event), 0, 1));
            }
        }
        return module.flag("enabled", false) ? found : List.of();
    }

    private void addSubEmitters(UnitySystem parent, Fields module, List<UnityObject> parents) {
        List<SubEmitter> all = subEmittersOf(parent.source(), module);
        List<SubEmitter> births =
                all.stream().filter(sub -> sub.event() == BIRTH).toList();
        // Only one can follow a particle from its birth. A second that is a plain stream can be started again and
        // again.
        Optional<SubEmitter> periodic = births.reversed().stream()
                .filter(sub -> births.size() > 1 && streamRate(sub) > 0)
                .findFirst();
        Map<Integer, List<EmitterLaunch>> byEvent = new TreeMap<>();
        for (SubEmitter sub : all) {
            String feature = "the sub-emitter " + JsonWriter.quote(prefab.nameOf(sub.system()));
            reached.add(sub.system());
            boolean isPeriodic = periodic.equals(Optional.of(sub));
            if (sub.event() < BIRTH || sub.event() > DEATH || parents.contains(sub.system())) {
                parent.losses()
                        .dropped(Impact.MAJOR, feature, "only a trigger or a script starts it, or it starts itself");
                continue;
            } else if (sub.event() == BIRTH && !isPeriodic && byEvent.containsKey(BIRTH)) {
                parent.losses().dropped(Impact.MAJOR, feature, "a particle has room for no more that follow it");
                continue;
            } else if (sub.inherited() > (INHERIT_COLOR | INHERIT_SIZE)) {
                parent.losses()
                        .approximated(Impact.SLIGHT, feature, "it inherits neither rotation, lifetime nor duration");
            }
            EmitterBuilder child = convert(
                    sub.system(),
                    sub,
                    Stream.concat(parents.stream(), Stream.of(sub.system())).toList());
            if (isPeriodic) {
                // A whole number of particles each time, so that none is lost to rounding.
                double interval = Math.ceil(streamRate(sub) * SHORT_RUN) / streamRate(sub);
                child.time(0, interval, false, 0);
                parent.emitter()
                        .trigger(
                                "periodicEmitterSpawnContext",
                                new SubEmitterTriggers.Periodic(launchOf(sub, child), tidy(interval)));
                parent.losses()
                        .approximated(Impact.SLIGHT, feature, "it runs in short pieces, and starts a moment late");
            } else {
                byEvent.computeIfAbsent(sub.event(), _ -> new ArrayList<>()).add(launchOf(sub, child));
            }
        }
        byEvent.forEach((event, launches) -> parent.emitter()
                .trigger(
                        (event == BIRTH ? "spawn" : event == COLLISION ? "collision" : "death") + "EmitterSpawnContext",
                        together(launches, parent.emitter())));
    }

    /** Returns its particles a second if it has no bursts, and otherwise 0. */
    private static double streamRate(SubEmitter sub) {
        Fields emission = sub.system().fields().part("EmissionModule");
        return emission.parts("m_Bursts").isEmpty()
                ? UnityValues.curve(emission, "rateOverTime", 0).mean().mean()
                : 0;
    }

    /** What a sub-emitter inherits of velocity is its particle's, and not its own. */
    private static EmitterLaunch launchOf(SubEmitter sub, EmitterBuilder child) {
        Fields velocity = sub.system().fields().part("InheritVelocityModule");
        child.inheritVelocity(0);
        return inheriting(
                child.launch(),
                Map.of(
                        "probability",
                        tidy(Math.clamp(sub.probability(), 0, 1)),
                        "color",
                        (sub.inherited() & INHERIT_COLOR) != 0,
                        "size",
                        (sub.inherited() & INHERIT_SIZE) != 0,
                        "velocity",
                        velocity.flag("enabled", false)
                                ? tidy(UnityValues.curve(velocity, "m_Curve", 0)
                                        .mean()
                                        .mean())
                                : 0f,
                        "follow",
                        sub.event() == BIRTH));
    }

    /**
     * Returns one launch that starts several, as a trigger has room for only one. It is that of an unseen particle,
     * which starts the first as it is spawned, and the rest as it dies in the same step.
     */
    private EmitterLaunch together(List<EmitterLaunch> launches, EmitterBuilder parent) {
        if (launches.size() == 1) {
            return launches.getFirst();
        }
        EmitterBuilder relay = project.addEmitter(parent.name() + " relay");
        relay.time(0, SHORT_RUN, false, 0);
        relay.lifetime(CurveRange.of(EmitterBuilder.MIN_SECONDS));
        relay.emit(new SingleBurst(1));
        relay.appearance().size(CurveRange.of(1), vec(1, 1, 1));
        relay.appearance().color(SrgbGradient.of(SrgbColor.WHITE.withAlpha(0)));
        relay.trigger("spawnEmitterSpawnContext", launches.getFirst());
        relay.trigger("deathEmitterSpawnContext", together(launches.subList(1, launches.size()), parent));
        relay.losses()
                .note(
                        Impact.SLIGHT,
                        "it is added to start several sub-emitters at one event, which come a step later for it");
        return inheriting(relay.launch(), Map.of("color", true, "size", true, "velocity", 1f));
    }

    private static EmitterLaunch inheriting(EmitterLaunch launch, Map<String, ?> handover) {
        return RecordCopies.with(launch, "handover", RecordCopies.with(launch.handover(), handover));
    }
}
