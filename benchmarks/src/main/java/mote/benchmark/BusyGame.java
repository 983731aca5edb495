package mote.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;

/** A {@link GameLoad} of each library's first effect, all in one system. */
final class BusyGame {
    final ParticleSystem system;
    final DrawListMaker drawLists;
    final GameLoad load;

    BusyGame(List<EffectLibrary> libraries, int count, int threads) {
        List<String> effects =
                libraries.stream().map(library -> library.effects().getFirst()).toList();
        system = libraries.getFirst().newSystem(threads);
        libraries.forEach(system::preload);
        drawLists = new DrawListMaker(system);
        load = new GameLoad(
                List.of(system),
                threads,
                count,
                index -> system.play(libraries.get(index % effects.size()), effects.get(index % effects.size())),
                drawLists);
    }

    static List<EffectLibrary> librariesOf(List<String> files) throws EffectException {
        List<EffectLibrary> libraries = new ArrayList<>();
        for (String file : files) {
            libraries.add(EffectLibrary.load(Path.of(file)));
        }
        return libraries;
    }
}
