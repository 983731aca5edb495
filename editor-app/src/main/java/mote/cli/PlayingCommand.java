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
import mote.bake.Bakery;
import mote.compile.Translation;
import mote.disk.InputFiles;
import mote.film.Subject;
import mote.format.Diagnostic;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.Renderer;
import mote.particle.Crew;
import mote.problem.Player;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Library;
import mote.project.Project;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import mote.validation.Validator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that plays one effect of one file. */
abstract class PlayingCommand extends Subcommand {
    private static final int MOST_THREADS = 256;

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
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);

    private InputFiles inputFiles = InputFiles.NONE;
    private @Nullable OffscreenContext context;
    private @Nullable Renderer renderer;

    /** What is to run the project's GPU and stateless emitters. By default the CPU does. */
    Hardware hardwareFor(Project project) {
        return Hardware.NONE;
    }

    /** The images and models without which the command cannot do its job, as errors. By default it needs none. */
    List<Problem> missingFiles(Subject subject) {
        return List.of();
    }

    /** Checks the command's own options, before anything is read. */
    abstract void checkOptions();

    /** The effect has been started, and no step taken. */
    abstract void play(Simulation simulation, Subject subject, Crew crew);

    @Override
    public final void run() {
        require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS);
        Map<String, List<Float>> values = parameterValues();
        checkOptions();

        Input input = Input.read(host(), file, Player.MOTE);
        Subject subject = new Subject(
                input.project(),
                input.assets(),
                choose(input.project().assets()).map(Asset::id).orElse(null),
                values);
        List<Problem> problems = new ArrayList<>(new Validator(host().schema()).check(input.project(), input.assets()));
        for (Problem missing : missingFiles(subject)) {
            problems.removeIf(warning -> warning.message().equals(missing.message())
                    && warning.address().equals(missing.address()));
            problems.add(missing);
        }
        List<Diagnostic> diagnostics = input.diagnose(problems, Player.MOTE, Player.MOTE);
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new Refusal(Input.lines(diagnostics));
        }
        diagnostics.forEach(err()::println);

        inputFiles = input.files();
        try (Crew crew = new Crew(threads)) {
            Simulation simulation = subject.start(crew, new Bakery(), hardwareFor(input.project()));
            simulation.fallbacks().values().stream()
                    .filter(Translation.NO_COMPUTE::equals)
                    .findAny()
                    .ifPresent(reason -> warn("every GPU emitter " + reason));
            play(simulation, subject, crew);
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

    final InputFiles inputFiles() {
        return inputFiles;
    }

    final void warn(String warning) {
        err().println(file + ": warning: " + warning);
    }

    /** Starts OpenGL when it is first asked for. */
    final Renderer renderer() {
        if (renderer == null) {
            try {
                context = OffscreenContext.open();
            } catch (NoContextException e) {
                throw new Refusal("mote: cannot draw: " + e.getMessage());
            }
            renderer = new Renderer();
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

    static void runTo(Simulation simulation, long step) {
        while (simulation.steps() < step) {
            simulation.step();
        }
    }

    private Map<String, List<Float>> parameterValues() {
        Map<String, List<Float>> values = new LinkedHashMap<>();
        parameters.forEach((name, text) -> {
            float[] lanes = numbers("--param " + name, text, Set.of(1, 3, 4), "one, three or four numbers");
            values.put(
                    name,
                    IntStream.range(0, lanes.length)
                            .mapToObj(lane -> lanes[lane])
                            .toList());
        });
        return values;
    }

    /** A file without effects plays as nothing, unless one was asked for. */
    private Optional<Asset<Effect>> choose(Library library) {
        List<Asset<Effect>> effects = library.particleEffectDescriptors();
        if (effect == null) {
            return effects.stream().findFirst();
        }
        String known = effects.isEmpty()
                ? "it has none"
                : "it has " + effects.stream().map(Asset::nameOrId).collect(Collectors.joining(", "));
        return Optional.of(library.effect(effect)
                .orElseThrow(() -> new Refusal(file + ": error: there is no effect " + effect + "; " + known)));
    }
}
