package mote.api.internal;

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
    private static final class Entry {
        /** Weak, so that the library of a level that is over can be let go of. */
        final WeakReference<EffectLibraryImpl> library;

        final Object origin;
        final Project source;
        RunningProject project;

        Entry(EffectLibraryImpl library, RunningProject project) {
            this.library = new WeakReference<>(library);
            origin = library.origin();
            source = library.project();
            this.project = project;
        }
    }

    private final Simulation simulation;
    private final List<Entry> entries = new ArrayList<>();

    /** Each is a gradient, a curve or an array of numbers. */
    private final Map<String, Object> parameters = new LinkedHashMap<>();

    LoadedLibraries(Simulation simulation, EffectLibraryImpl main) {
        this.simulation = simulation;
        entries.add(new Entry(main, simulation.main()));
    }

    /** Returns a library's project, adding it if it is new. */
    @SuppressWarnings("ReferenceEquality")
    RunningProject projectOf(EffectLibraryImpl library) {
        for (int i = 0; i < entries.size(); i++) {
            // In a browser, looking at a weak reference keeps its object alive, so the others are not looked at.
            if (entries.get(i).source == library.project()
                    && entries.get(i).library.refersTo(library)) {
                return entries.get(i).project;
            }
        }
        entries.removeIf(entry -> entry.library.refersTo(null) && simulation.removeIfIdle(entry.project));
        entries.add(new Entry(library, withParameters(simulation.add(library.project(), library.assets()))));
        return entries.getLast().project;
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
                        changed, withParameters(simulation.replace(old.project, changed.project(), changed.assets()))));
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
                AbstractParameterTarget.set(projects.get(i).parameters(), name, value);
            }
        }
        for (int i = 0; i < projects.size(); i++) {
            if (projects.get(i).parameters().has(name)) {
                AbstractParameterTarget.set(projects.get(i).parameters(), name, value);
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
                AbstractParameterTarget.set(project.parameters(), name, value);
            }
        });
        return project;
    }

    private static boolean takes(RunningProject project, String name, Object value) {
        return project.parameters().takes(name, value instanceof float[] ? null : value);
    }
}
