package mote.simulation.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import mote.base.cache.InternalSetup;
import mote.base.cache.TableCache;
import mote.base.math.Hashes;
import mote.base.random.RandomStreamKey;
import mote.kernel.live.PropertyClaims;
import mote.model.asset.AssetSource;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.Asset;
import mote.spi.Setup;

/**
 * The random streams, memories and scratch columns that a group of kernels requested while compiling. Each emitter
 * instance must provide them.
 */
public final class KernelResources {
    private final CompileContext context;
    private final List<RandomStreamKey> streams = new ArrayList<>();
    private final List<Memory> memories = new ArrayList<>();
    private int scratchColumns;

    private record Memory(double initial, boolean persistent) {}

    KernelResources(CompileContext context) {
        this.context = context;
    }

    public List<RandomStreamKey> streams() {
        return streams;
    }

    /** Sets memories to their initial values, in a new array if the given one is too short. */
    public double[] resetMemories(double[] old) {
        double[] reset = old.length < memories.size() ? new double[memories.size()] : old;
        for (int i = 0; i < memories.size(); i++) {
            reset[i] = memories.get(i).initial();
        }
        return reset;
    }

    /** Resets the memories that start again with each loop cycle. */
    public void startNextCycle(double[] values) {
        for (int i = 0; i < memories.size(); i++) {
            if (!memories.get(i).persistent()) {
                values[i] = memories.get(i).initial();
            }
        }
    }

    /**
     * Returns the setup for one module.
     *
     * @param channel the module's identity within its emitter
     * @param words gives the words that Confetti hashes into the module's seed, from the seed that the module names
     */
    Setup setup(int channel, LongFunction<List<Long>> words) {
        return new ModuleSetup(channel, words);
    }

    /** Returns the setup for an asset that an emitter uses once. */
    Setup setup(String list, int id) {
        return setup(list.hashCode(), seed -> List.of(Integer.toUnsignedLong(id), seed));
    }

    /** Compiles, in order, the assets of an id list that exist and are enabled. */
    <T, K> List<K> compileAll(
            String list, Map<Integer, Asset<T>> assets, List<Integer> ids, BiFunction<T, Setup, K> compiler) {
        return compileAssets(list, assets, ids, (asset, setup) -> compiler.apply(asset.value(), setup));
    }

    /** Does the same for a compiler that needs each whole asset. */
    <T, K> List<K> compileAssets(
            String list, Map<Integer, Asset<T>> assets, List<Integer> ids, BiFunction<Asset<T>, Setup, K> compiler) {
        List<K> kernels = new ArrayList<>();
        Map<Integer, Integer> uses = new HashMap<>();
        for (Asset<T> asset : Asset.enabledAmong(assets, ids).toList()) {
            int id = asset.id();
            int repeat = uses.merge(id, 1, Integer::sum) - 1;
            int channel = Hashes.combine(Hashes.combine(list.hashCode(), id), repeat);
            kernels.add(compiler.apply(
                    asset, setup(channel, seed -> List.of(Integer.toUnsignedLong(id), seed, (long) repeat))));
        }
        return List.copyOf(kernels);
    }

    /** Returns the providers that a module has asked one of these setups for. */
    static List<String> providersOf(Setup setup) {
        return ((ModuleSetup) setup).providers;
    }

    /** Returns empty resources that belong to no emitter, for finding out what a module would request. */
    KernelResources newProbe() {
        return new KernelResources(context);
    }

    /** Records the requests of one module. */
    private final class ModuleSetup implements InternalSetup, AssetSource, PropertyClaims {
        private final int channel;
        private final LongFunction<List<Long>> words;
        private final List<String> providers = new ArrayList<>();
        private int streamsTaken;

        ModuleSetup(int channel, LongFunction<List<Long>> words) {
            this.channel = channel;
            this.words = words;
        }

        @Override
        public int randomStream(long seed) {
            streams.add(RandomStreamKey.of(words.apply(seed), seed, Hashes.combine(channel, streamsTaken++)));
            return streams.size() - 1;
        }

        @Override
        public int parameter(String name) {
            providers.add(name);
            return context.bindings().provider(name);
        }

        @Override
        public int claim(Object owner, String key) {
            return context.claims().claim(owner, key);
        }

        @Override
        public void compileIn(Object owner) {
            context.claims().compileIn(owner);
        }

        @Override
        public int scratch() {
            return scratchColumns++;
        }

        @Override
        public int memory(double initial) {
            memories.add(new Memory(initial, false));
            return memories.size() - 1;
        }

        @Override
        public int persistentMemory(double initial) {
            memories.add(new Memory(initial, true));
            return memories.size() - 1;
        }

        @Override
        public int saltOf(int stream) {
            return streams.get(stream).salt();
        }

        @Override
        public TableCache tableCache() {
            return context.tableCache();
        }

        @Override
        public float fullStep() {
            return context.project().step();
        }

        @Override
        public Optional<RgbaImage> image(int id) {
            return context.assets().image(context.project(), id);
        }

        @Override
        public Optional<TriangleMesh> model(int id) {
            return context.assets().model(context.project(), id);
        }
    }
}
