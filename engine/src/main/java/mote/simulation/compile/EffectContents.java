package mote.simulation.compile;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import mote.model.project.DialectSelector;
import mote.model.project.EmitterLaunch;

/**
 * All that playing an effect can start.
 *
 * @param moteEmitters in the order of the file
 * @param triggers the names that a game can fire
 * @param ownSocket the socket that the effect follows; empty for none
 * @param sockets those that its launches follow
 * @param waitsUntil the seconds from its start until no launch can wait for a stop or a trigger any more
 * @param memory the seconds after which nothing that it has spawned is left, not counting what lasts until a stop
 */
public record EffectContents(
        List<CompiledEmitter> moteEmitters,
        boolean hasConfettiEmitters,
        boolean hasNestedEffects,
        boolean isPrewarmed,
        List<String> triggers,
        String ownSocket,
        List<Socket> sockets,
        double waitsUntil,
        double memory) {
    /** In seconds. It bounds the cost of waking an instance; older particles than this are seldom missed. */
    private static final double MAX_MEMORY = 10;

    /** A socket, and the indices of the emitters that can be started on it, sub-emitters included. */
    public record Socket(String name, Set<Integer> emitters) {}

    public static EffectContents of(CompiledEffect effect, CompiledProject project) {
        Map<Integer, Double> memories = new TreeMap<>();
        double memory = effect.launches().stream()
                .mapToDouble(launch -> memoryOf(launch.emitter(), project, memories))
                .max()
                .orElse(0);
        List<CompiledEmitter> emitters =
                memories.keySet().stream().map(project.emitters()::get).toList();
        List<CompiledEmitter> mote = emitters.stream()
                .filter(emitter -> !DialectSelector.isConfetti(emitter.source()))
                .toList();
        List<CompiledLaunch> waiting = effect.moteLaunches().stream()
                .filter(launch -> launch.source().timeRange().startOn() != EmitterLaunch.StartOn.PLAY)
                .toList();
        return new EffectContents(
                mote,
                mote.size() < emitters.size(),
                effect.launches().stream().anyMatch(launch -> launch.parents().isNested()),
                effect.launches().stream()
                        .anyMatch(
                                launch -> launch.rules().prewarm(launch.source().timeRange(), false) > 0),
                waiting.stream()
                        .map(launch -> launch.source().timeRange())
                        .filter(timing -> timing.startOn() == EmitterLaunch.StartOn.TRIGGER)
                        .map(EmitterLaunch.TimeRange::trigger)
                        .distinct()
                        .toList(),
                effect.source().socket(),
                socketsOf(effect, project),
                waiting.stream()
                        .mapToDouble(launch -> launch.parents().end())
                        .max()
                        .orElse(Double.NEGATIVE_INFINITY),
                memory);
    }

    /** Returns the names of the bones that the effect, or any of its emitters, follows. */
    public List<String> socketNames() {
        return Stream.concat(Stream.of(ownSocket), sockets.stream().map(Socket::name))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** Returns the index of a socket among its own, or −1. */
    public int indexOfSocket(String name) {
        int index = sockets.size() - 1;
        while (index >= 0 && !sockets.get(index).name().equals(name)) {
            index--;
        }
        return index;
    }

    private static List<Socket> socketsOf(CompiledEffect effect, CompiledProject project) {
        Map<String, Map<Integer, Double>> reached = new LinkedHashMap<>();
        for (CompiledLaunch launch : effect.moteLaunches()) {
            if (!launch.socket().isEmpty()) {
                memoryOf(launch.emitter(), project, reached.computeIfAbsent(launch.socket(), name -> new HashMap<>()));
            }
        }
        return reached.entrySet().stream()
                .map(entry ->
                        new Socket(entry.getKey(), Set.copyOf(entry.getValue().keySet())))
                .toList();
    }

    /** Also notes each emitter that it reaches. One that is reached through itself counts as the maximum. */
    private static double memoryOf(int index, CompiledProject project, Map<Integer, Double> memories) {
        Double known = memories.putIfAbsent(index, MAX_MEMORY);
        if (known != null) {
            return known;
        }
        CompiledEmitter emitter = project.emitters().get(index);
        double subEmitters = 0;
        for (CompiledLaunch launch : emitter.subEmitters().all().toList()) {
            EmitterLaunch.TimeRange timing = launch.source().timeRange();
            subEmitters = Math.max(
                    subEmitters,
                    timing.spawnTime() + timing.duration() + memoryOf(launch.emitter(), project, memories));
        }
        double memory = Math.min(
                (emitter.lastsUntilStopped()
                                ? 0
                                : emitter.gpuProgram().lifetimes().longest())
                        + subEmitters,
                MAX_MEMORY);
        memories.put(index, memory);
        return memory;
    }
}
