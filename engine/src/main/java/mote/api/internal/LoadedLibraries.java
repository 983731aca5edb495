package mote.api.internal;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mote.model.project.Project;
import mote.simulation.RunningProject;
import mote.simulation.Simulation;

/**
 * The libraries in one system, each with its project in the simulation, and the parameters that the game has set on
 * them all.
 */
final class LoadedLibraries {
    /** It holds its library weakly, so that the library of a level that is over can be let go of. */
    private static final class Entry extends WeakReference<EffectLibraryImpl> {

        final Object origin;
        final Project source;
        RunningProject project;

        Entry(EffectLibraryImpl library, RunningProject project, ReferenceQueue<EffectLibraryImpl> collected) {
            super(library, collected);
            origin = library.origin();
            source = library.project();
            this.project = project;
        }
    }

    private final Simulation simulation;
    private final List<Entry> entries = new ArrayList<>();
    private final ReferenceQueue<EffectLibraryImpl> collected = new ReferenceQueue<>();

    /** Those whose library has been collected, while their effects may still be playing. */
    private final List<Entry> abandoned = new ArrayList<>();

    /** Each is a gradient, a curve or an array of numbers. */
    private final Map<String, Object> parameters = new LinkedHashMap<>();

    LoadedLibraries(Simulation simulation, EffectLibraryImpl main) {
        this.simulation = simulation;
        entries.add(new Entry(main, simulation.main(), collected));
    }

    /** Returns a library's project, adding it if it is new. */
    @SuppressWarnings("ReferenceEquality")
    RunningProject projectOf(EffectLibraryImpl library) {
        for (int i = 0; i < entries.size(); i++) {
            // In a browser, looking at a weak reference keeps its object alive, so the others are not looked at.
            WeakReference<EffectLibraryImpl> reference = entries.get(i);
            if (entries.get(i).source == library.project() && reference.refersTo(library)) {
                return entries.get(i).project;
            }
        }

        entries.add(new Entry(library, withParameters(simulation.add(library.project(), library.assets())), collected));
        return entries.getLast().project;
    }

    /** Removes the projects of libraries that the game no longer has, once their effects have ended. */
    void removeAbandoned() {
        while (collected.poll() instanceof Entry entry) {
            if (entries.indexOf(entry) > 0) {
                abandoned.add(entry);
            }
        }
        for (int i = abandoned.size() - 1; i >= 0; i--) {
            if (!entries.contains(abandoned.get(i)) || simulation.removeIfIdle(abandoned.get(i).project)) {
                entries.remove(abandoned.remove(i));
            }
        }
    }

    /** Replaces the library from the same file, or else the main one. */
    void reload(EffectLibraryImpl changed) {
        Entry old = entries.stream()
                .filter(entry -> entry.origin.equals(changed.origin()))
                .findFirst()
                .orElse(entries.getFirst());
        entries.set(
                entries.indexOf(old),
                new Entry(
                        changed,
                        withParameters(simulation.replace(old.project, changed.project(), changed.assets())),
                        collected));
    }

    /** Compiles every project again, which restarts all that is playing. */
    void restartAll() {
        for (RunningProject project : List.copyOf(simulation.projects())) {
            simulation.replace(project, project.source(), project.assets());
        }
        entries.forEach(entry -> entry.project = entry.project.latest());
    }

    /** The value is valid during the call only. It must suit every parameter of its name. */
    void setParameter(String name, Object value) {
        List<RunningProject> projects = simulation.projects();
        for (int i = 0; i < projects.size(); i++) {
            if (projects.get(i).parameters().has(name) && !takes(projects.get(i), name, value)) {
                // It refuses, with the reason.
                ParameterSetter.set(projects.get(i).parameters(), name, value);
            }
        }
        for (int i = 0; i < projects.size(); i++) {
            if (projects.get(i).parameters().has(name)) {
                ParameterSetter.set(projects.get(i).parameters(), name, value);
            }
        }
        if (value instanceof float[] numbers
                && parameters.get(name) instanceof float[] kept
                && kept.length == numbers.length) {
            System.arraycopy(numbers, 0, kept, 0, numbers.length);
        } else {
            parameters.put(name, value instanceof float[] numbers ? numbers.clone() : value);
        }
    }

    private RunningProject withParameters(RunningProject project) {
        parameters.forEach((name, value) -> {
            if (takes(project, name, value)) {
                ParameterSetter.set(project.parameters(), name, value);
            }
        });
        return project;
    }

    private static boolean takes(RunningProject project, String name, Object value) {
        return project.parameters().takes(name, value instanceof float[] ? null : value);
    }
}
