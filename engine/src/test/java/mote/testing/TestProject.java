package mote.testing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/** Builds a project of {@code mote} emitters from fragments of terse JSON. Effect 0 starts those that are launched. */
public final class TestProject {
    private final Map<String, List<String>> lists = new LinkedHashMap<>();
    private final List<EmitterBuilder> emitters = new ArrayList<>();
    private String root = "";
    private LoadedAssets assets = LoadedAssets.NONE;

    /** Builds one emitter. By default it spawns one stationary particle at once, which lives for 100 s. */
    public final class EmitterBuilder {
        private final int id;
        private final Map<String, String> spawner = new LinkedHashMap<>(Map.of(
                "linearVelocityAttributeGenerator",
                "{type: 'Constant'}",
                "lifetimeAttributeGenerator",
                "{type: 'Constant', value: 100}"));
        private final Map<String, List<Integer>> references = new LinkedHashMap<>();
        private String pattern = "type: 'SingleBurst', count: 1";
        private String dialect = "mote";
        private String keys = "";
        private String launch = "timeRange: {duration: 100}";

        private EmitterBuilder(int id) {
            this.id = id;
        }

        public EmitterBuilder dialect(String name) {
            dialect = name;
            return this;
        }

        public EmitterBuilder emits(String members) {
            pattern = members;
            return this;
        }

        public EmitterBuilder burst(int count) {
            return emits("type: 'SingleBurst', count: " + count);
        }

        public EmitterBuilder shape(String members) {
            spawner.put("spawnShape", "{" + members + "}");
            return this;
        }

        /** Sets an initial attribute. The value is a generator if it is an object, and otherwise a constant. */
        public EmitterBuilder initial(String attribute, String value) {
            spawner.put(
                    attribute + "AttributeGenerator",
                    value.startsWith("{") ? value : "{type: 'Constant', value: " + value + "}");
            return this;
        }

        public EmitterBuilder force(String members) {
            return refer("forceFieldIds", AssetLibrary.FORCES, members);
        }

        public EmitterBuilder motion(String members) {
            return refer("motionBehaviorIds", AssetLibrary.MOTIONS, members);
        }

        public EmitterBuilder visual(String members) {
            return refer("visualBehaviorIds", AssetLibrary.VISUALS, members);
        }

        public EmitterBuilder collider(String members) {
            return refer("colliderIds", AssetLibrary.COLLIDERS, members);
        }

        /** Adds keys to the emitter itself. */
        public EmitterBuilder with(String members) {
            keys += ", " + members;
            return this;
        }

        /** Sets the keys of its launch, or null for an emitter that only a trigger starts. */
        public EmitterBuilder launched(String members) {
            launch = members;
            return this;
        }

        public TestProject owner() {
            return TestProject.this;
        }

        public Simulation after(int steps) {
            return Fixtures.run(play(), steps);
        }

        private EmitterBuilder refer(String key, String list, String members) {
            references
                    .computeIfAbsent(key, _ -> new ArrayList<>())
                    .add(lists.getOrDefault(list, List.of()).size());
            asset(list, members);
            return this;
        }
    }

    /** Returns the first emitter of a new project. */
    public static EmitterBuilder singleEmitter() {
        return new TestProject().emitter(0);
    }

    public EmitterBuilder emitter(int id) {
        emitters.add(new EmitterBuilder(id));
        return emitters.getLast();
    }

    /** Adds an asset, whose id is its index in the list. */
    public TestProject asset(String list, String members) {
        List<String> entries = lists.computeIfAbsent(list, _ -> new ArrayList<>());
        entries.add("{id: " + entries.size() + ", " + members + "}");
        return this;
    }

    public TestProject root(String members) {
        root += members + ", ";
        return this;
    }

    /** Adds image 0. */
    public TestProject image(RgbaImage pixels) {
        assets = new LoadedAssets(Map.of("image.png", new LoadResult<>(pixels, null, "")), assets.models());
        return asset(AssetLibrary.IMAGES, "path: 'image.png'");
    }

    /** Adds model 0. */
    public TestProject model(TriangleMesh model) {
        assets = new LoadedAssets(assets.images(), Map.of("model.obj", new LoadResult<>(model, null, "")));
        return asset(AssetLibrary.MODELS, "path: 'model.obj'");
    }

    public LoadedAssets assets() {
        return assets;
    }

    public Project project() {
        Map<String, Object> all = new LinkedHashMap<>(lists);
        all.put(AssetLibrary.PATTERNS, each(emitter -> "{id: " + emitter.id + ", " + emitter.pattern + "}"));
        all.put(AssetLibrary.SPAWNERS, each(emitter -> "{id: " + emitter.id + members(emitter.spawner) + "}"));
        all.put(
                AssetLibrary.EMITTERS,
                each(emitter -> "{id: %d, particleSpawnerId: %<d, emissionPatternId: %<d, dialect: '%s'%s%s}"
                        .formatted(emitter.id, emitter.dialect, emitter.keys, members(emitter.references))));
        List<String> launches = emitters.stream()
                .filter(emitter -> emitter.launch != null)
                .map(emitter -> "{emitterDescriptorId: " + emitter.id + ", " + emitter.launch + "}")
                .toList();
        return Fixtures.project("{" + root + "assets: {particleEffectDescriptors: [{id: 0, emitterSpawnContexts: "
                + launches + "}]" + members(all) + "}}");
    }

    public Simulation idle() {
        return new Simulation(project(), assets, WorkerPool.SINGLE_THREADED);
    }

    public Simulation play() {
        Simulation simulation = idle();
        simulation.play(0, 0);
        return simulation;
    }

    private List<String> each(Function<EmitterBuilder, String> text) {
        return emitters.stream().map(text).toList();
    }

    private static String members(Map<String, ?> values) {
        return values.entrySet().stream()
                .map(entry -> ", " + entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining());
    }
}
