package mote.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.app.AppServices;
import mote.base.problem.TargetRuntime;
import mote.editor.Editor;
import mote.kernel.schema.IdentifierFormatter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The program's entry, and the command that opens the editor. */
@Command(
        name = "mote",
        description = "Edits, checks, plays and exports particle effects. With no command, opens the editor.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpWidth = 100,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Done.",
            "1:The input is at fault, or the output could not be written whole.",
            "2:Wrong usage."
        },
        subcommands = {
            ValidateCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            MergeCommand.class,
            TraceCommand.class,
            RenderCommand.class,
            BakeCommand.class,
            BenchCommand.class,
            PresetsCommand.class,
            GalleryCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main implements Runnable {
    private static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");
    /** The installed program that started this process; empty in a checkout. */
    private static final String LAUNCHER = System.getProperty("jpackage.app-path", "");

    private final AppServices services;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The effect to open.")
    private @Nullable String file;

    private Main(AppServices services) {
        this.services = services;
    }

    public static void main(String[] arguments) {
        LwjglLogSilencer.silence();
        List<String> typed = ON_WINDOWS
                ? WindowsArguments.of(Win32Unicode.commandLine(), !LAUNCHER.isEmpty(), List.of(arguments))
                : List.of(arguments);
        System.exit(run(
                AppServices.load(),
                new PrintWriter(writer(FileDescriptor.out, Win32Unicode.STANDARD_OUTPUT, StandardCharsets.UTF_8)),
                new PrintWriter(
                        writer(
                                FileDescriptor.err,
                                Win32Unicode.STANDARD_ERROR,
                                ON_WINDOWS ? StandardCharsets.UTF_8 : System.err.charset()),
                        true),
                typed.toArray(String[]::new)));
    }

    /** Not through {@code System.out}, which would hide a failure to write. */
    private static Writer writer(FileDescriptor stream, int onWindows, Charset charset) {
        Optional<Writer> console = ON_WINDOWS ? Win32Unicode.console(onWindows) : Optional.empty();
        return new BufferedWriter(
                console.orElseGet(() -> new OutputStreamWriter(new FileOutputStream(stream), charset)));
    }

    /** Runs one command line and returns its exit status. */
    static int run(AppServices services, PrintWriter out, PrintWriter err, String... arguments) {
        services.failures().forEach(failure -> err.println("mote: warning: " + failure));
        int status;
        try {
            status = execute(services, out, err, arguments);
        } catch (OutOfMemoryError _) {
            err.println("mote: error: this needs more than the "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Mote may use; allow more with JAVA_TOOL_OPTIONS=-Xmx8g, or make the"
                    + " effect smaller");
            status = 1;
        }
        if (out.checkError()) {
            err.println("mote: error: cannot write to standard output; the disk is full, or its reader has gone");
            status = Math.max(status, 1);
        }
        err.flush();
        return status;
    }

    static int execute(AppServices services, PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new Main(services))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Main::explainUsage)
                .setExecutionExceptionHandler(Main::explainFailure)
                .execute(arguments);
    }

    @Override
    public void run() {
        // That launcher has no console, so it is left to the editor's window to say that a file is not there.
        if (file != null && !InputProject.exists(file) && !LAUNCHER.endsWith("Mote Editor.exe")) {
            String advice = IdentifierFormatter.nearest(file, spec.subcommands().keySet())
                    .map(command -> "; did you mean the command " + command + "?")
                    .orElse("");
            throw new CommandException(file + ": error: no such file" + advice);
        }
        if (System.getProperty("os.name").equals("Linux") && !isSet("DISPLAY")) {
            throw noDisplay(
                    isSet("WAYLAND_DISPLAY")
                            ? "under Wayland the editor needs XWayland, and DISPLAY is not set"
                            : "there is no display, so the editor cannot open");
        }
        try {
            Editor.launch(services, file);
        } catch (UnsupportedOperationException e) {
            throw noDisplay("the editor cannot open its window (" + e.getMessage() + ")");
        }
    }

    private static boolean isSet(String variable) {
        return !Objects.requireNonNullElse(System.getenv(variable), "").isEmpty();
    }

    private static CommandException noDisplay(String reason) {
        return new CommandException("mote: " + reason + ". To see an effect without a display:\n"
                + "  mote render FILE --step 60 -o image.png");
    }

    AppServices services() {
        return services;
    }

    private static int explainUsage(CommandLine.ParameterException mistake, String[] arguments) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        mistake.getCommandLine()
                .getErr()
                .println(command + ": " + inWords(mistake) + "\nSee '" + command + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    /** Picocli's message, reworded where it speaks of Java's constants or of an argument's index. */
    private static String inWords(CommandLine.ParameterException mistake) {
        if (mistake.getArgSpec() instanceof CommandLine.Model.OptionSpec option
                && option.type() == TargetRuntime.class
                && mistake.getValue() != null) {
            return option.longestName() + " must be mote or confetti (found " + mistake.getValue() + ")";
        }
        if (mistake instanceof CommandLine.UnmatchedArgumentException
                && mistake.getCommandLine().getCommand() instanceof Main main
                && main.file != null
                && !InputProject.exists(main.file)) {
            return "there is no command " + main.file
                    + IdentifierFormatter.nearest(
                                    main.file,
                                    mistake.getCommandLine().getSubcommands().keySet())
                            .map(near -> "; did you mean " + near + "?")
                            .orElse("");
        }
        String message = String.valueOf(mistake.getMessage())
                .replaceFirst("^Unmatched (arguments?) (at|from) index \\d+", "unexpected $1")
                .replace("is not an int", "is not a whole number")
                .replace("is not a float", "is not a number");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }

    private static int explainFailure(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (!(failure instanceof CommandException)) {
            throw failure;
        }
        command.getErr().println(failure.getMessage());
        return 1;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"mote " + AppServices.version()};
        }
    }
}
