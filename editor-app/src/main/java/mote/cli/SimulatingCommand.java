package mote.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.bake.BakeSource;
import mote.bake.Staging;
import mote.base.cache.TableCache;
import mote.base.file.InputFiles;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.OffscreenRenderer;
import mote.model.format.Diagnostic;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.compile.GpuProgram;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;
import mote.validation.Validator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that plays one effect of one file. */
abstract class SimulatingCommand extends Subcommand {
    private static final int MAX_THREADS = 256;

    @Parameters(paramLabel = "FILE", description = "The effect's file.")
    private String file;

    @Option(names = "--effect", paramLabel = "ID|NAME", description = "Which effect to play (default: the first).")
    private @Nullable String effect;

    @Option(
            names = "--param",
            paramLabel = "NAME=VALUE",
            description = "Sets a provider or parameter to one, three or four numbers, such as mouseCursor=3,2,0.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads to simulate on (default: one a core). The result is the same.")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);

    private InputFiles inputFiles = InputFiles.NONE;
    private @Nullable OffscreenContext context;
    private @Nullable OffscreenRenderer renderer;

    /**
     * The GPU features for running the project's GPU and stateless emitters. By default there are none, and the CPU
     * runs them.
     */
    GpuCapabilities capabilitiesFor(Project project) {
        return GpuCapabilities.NONE;
    }

    /** The images and models without which the command cannot do its job, as errors. By default it needs none. */
    List<Problem> missingFiles(BakeSource source) {
        return List.of();
    }

    /** The situation to play in. By default there is none, as in a game that supplies nothing. */
    Staging staging(Project project) {
        return Staging.NONE;
    }

    /** Checks the command's own options, before anything is read. */
    abstract void checkOptions();

    /** Runs the command. The effect has been started, and no step taken. */
    abstract void play(ScenarioPlayer player, BakeSource source, WorkerPool workers);

    @Override
    public void run() {
        require(threads >= 1 && threads <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS);
        Map<String, List<Float>> values = parameterValues();
        checkOptions();

        InputProject input = InputProject.read(services(), file, TargetRuntime.MOTE);
        values.keySet()
                .forEach(name -> require(
                        input.project()
                                .parameter(name)
                                .filter(parameter -> parameter.components().length == 0)
                                .isEmpty(),
                        "--param " + name + " is a gradient or a curve, which numbers cannot set"));
        BakeSource source = new BakeSource(
                input.project(),
                input.assets(),
                choose(input.project().assets()).map(Asset::id).orElse(null),
                values,
                Set.of(),
                staging(input.project()));
        List<Problem> problems =
                new ArrayList<>(new Validator(services().schema()).check(input.project(), input.assets()));
        for (Problem missing : missingFiles(source)) {
            problems.removeIf(warning -> warning.message().equals(missing.message())
                    && warning.address().equals(missing.address()));
            problems.add(missing);
        }
        List<Diagnostic> diagnostics = input.diagnose(problems, TargetRuntime.MOTE, TargetRuntime.MOTE);
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new CommandException(InputProject.lines(diagnostics));
        }
        diagnostics.forEach(err()::println);

        inputFiles = input.files();
        try (WorkerPool workers = new WorkerPool(threads)) {
            ScenarioPlayer player = source.start(workers, new TableCache(), capabilitiesFor(input.project()), events());
            Simulation simulation = player.simulation();
            simulation.fallbacks().values().stream()
                    .filter(GpuProgram.NO_COMPUTE::equals)
                    .findAny()
                    .ifPresent(reason -> warn("every GPU emitter " + reason));
            simulation.playing().forEach(this::checkTriggers);
            play(player, source, workers);
            simulation.warnings().forEach(this::warn);
        } finally {
            if (renderer != null) {
                renderer.close();
            }
            if (context != null) {
                context.close();
            }
        }
    }

    final String file() {
        return file;
    }

    final CommandException error(String message) {
        return new CommandException(file + ": error: " + message);
    }

    final InputFiles inputFiles() {
        return inputFiles;
    }

    final void warn(String warning) {
        err().println(file + ": warning: " + warning);
    }

    /** Starts OpenGL when it is first asked for. */
    final OffscreenRenderer renderer() {
        if (renderer == null) {
            try {
                context = OffscreenContext.open();
            } catch (NoContextException e) {
                throw new CommandException("mote: cannot draw: " + e.getMessage());
            }
            renderer = new OffscreenRenderer();
        }
        return renderer;
    }

    /** The driver behind the {@link #renderer}. */
    final String driver() {
        return Objects.requireNonNull(context).description();
    }

    final int threads() {
        return threads;
    }

    /** Reads numbers that are separated by commas. */
    final float[] numbers(String option, String text, Set<Integer> counts, String expected) {
        String[] words = text.split(",", -1);
        float[] numbers = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = words[i].strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
                    ? Float.parseFloat(words[i])
                    : Float.NaN;
            require(
                    Float.isFinite(numbers[i]) && counts.contains(words.length),
                    option + " needs " + expected + " with commas between (found " + text + ")");
        }
        return numbers;
    }

    /** The stop and the triggers to give the effect. By default there are none. */
    EventSchedule events() {
        return EventSchedule.NONE;
    }

    /** Takes steps as a game's frames would, until it has taken a number in all. */
    final void runTo(Simulation simulation, long step) {
        EventSchedule events = events();
        while (simulation.steps() < step) {
            simulation.playing().stream()
                    .findFirst()
                    .ifPresentOrElse(instance -> events.step(instance, simulation::step), simulation::step);
        }
    }

    private void checkTriggers(EffectInstance instance) {
        for (EffectEvent event : events().events()) {
            if (!event.isStop() && !instance.triggers().contains(event.trigger())) {
                throw new CommandException(file + ": error: the effect has no trigger " + event.trigger() + "; it has "
                        + (instance.triggers().isEmpty() ? "none" : String.join(", ", instance.triggers())));
            }
        }
    }

    private Map<String, List<Float>> parameterValues() {
        Map<String, List<Float>> values = new LinkedHashMap<>();
        parameters.forEach((name, text) -> {
            float[] components = numbers("--param " + name, text, Set.of(1, 3, 4), "one, three or four numbers");
            values.put(
                    name,
                    IntStream.range(0, components.length)
                            .mapToObj(component -> components[component])
                            .toList());
        });
        return values;
    }

    /** A file without effects plays as nothing, unless one was asked for. */
    private Optional<Asset<Effect>> choose(AssetLibrary library) {
        List<Asset<Effect>> effects = library.particleEffectDescriptors();
        if (effect == null) {
            return effects.stream().findFirst();
        }
        String known = effects.isEmpty()
                ? "it has none"
                : "it has " + effects.stream().map(Asset::nameOrId).collect(Collectors.joining(", "));
        return Optional.of(library.effect(effect)
                .orElseThrow(
                        () -> new CommandException(file + ": error: there is no effect " + effect + "; " + known)));
    }
}
