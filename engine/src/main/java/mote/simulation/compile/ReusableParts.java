package mote.simulation.compile;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import mote.model.project.AssetId;
import mote.model.project.EmitterLaunch;
import org.jspecify.annotations.Nullable;

/** What a variant can take over from earlier compilations of its project. The first that has a part gives it. */
record ReusableParts(AssetUsage usage, List<Source> sources) {
    static final ReusableParts NONE = new ReusableParts(AssetUsage.NONE, List.of());

    /** An earlier compilation, and the assets that have other values now. */
    record Source(CompiledProject compiled, Set<AssetId> changed) {}

    /** Returns the emitter at an index if it is unchanged, and otherwise null. */
    @Nullable
    CompiledEmitter emitter(int index, CompiledEmitter.SubEmitters subEmitters) {
        for (Source source : sources) {
            CompiledEmitter old = source.compiled().emitters().get(index);
            if (Collections.disjoint(usage.byEmitter().get(index), source.changed())
                    && old.subEmitters().equals(subEmitters)) {
                return old;
            }
        }
        return null;
    }

    /** Returns the launch at an index if it is unchanged, and otherwise null. */
    @Nullable
    CompiledLaunch launch(int index, EmitterLaunch launch, ParentTransforms parents) {
        for (Source source : sources) {
            CompiledLaunch old = source.compiled().launches().get(index);
            if (Collections.disjoint(usage.byLaunch().get(index), source.changed())
                    && old.source().equals(launch)
                    && old.parents().equals(parents)) {
                return old;
            }
        }
        return null;
    }

    /** Returns an earlier effect that is equal to a new one, or else the new one. */
    CompiledEffect effect(int id, CompiledEffect effect) {
        return sources.stream()
                .flatMap(source -> source.compiled().effect(id).stream())
                .filter(effect::equals)
                .findFirst()
                .orElse(effect);
    }
}
