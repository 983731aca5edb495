package mote.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import mote.app.AppServices;
import mote.bake.options.OptionValues;
import mote.base.problem.TargetRuntime;
import mote.simulation.compile.NestingLimits;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** The services and streams that every command has. */
abstract class Subcommand implements Runnable {
    @ParentCommand
    private Main main;

    @Spec
    private CommandSpec spec;

    final AppServices services() {
        return main.services();
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** The options on the command line, as they were typed. */
    final OptionValues typedOptions() {
        OptionValues typed = OptionValues.NONE;
        for (CommandLine.Model.OptionSpec option :
                spec.commandLine().getParseResult().matchedOptions()) {
            typed = typed.with(
                    option.longestName().substring(2),
                    option.typeInfo().isBoolean()
                            ? List.of(String.valueOf(option.<Object>getValue()))
                            : option.originalStringValues());
        }
        return typed;
    }

    /** The name has no dashes before it. */
    final boolean hasOption(String name) {
        return spec.optionsMap().containsKey("--" + name);
    }

    /** Runs this command on a file with other options, and returns its exit status. */
    final int runAgain(OptionValues options, String file, String output, PrintWriter results) {
        List<String> arguments = new ArrayList<>(List.of(spec.name()));
        arguments.addAll(options.with("output", output).arguments());
        arguments.addAll(List.of("--", file));
        return Main.execute(services(), results, err(), arguments.toArray(String[]::new));
    }

    /** Refuses, with its place, nesting that is past the limits. Nothing can be made of such a file, even by force. */
    static void requireBoundedNesting(InputProject input) {
        NestingLimits.check(input.project()).ifPresent(problem -> {
            throw new CommandException(
                    InputProject.lines(input.source().diagnose(List.of(problem), TargetRuntime.MOTE)));
        });
    }

    /** Ends the command with status 2 unless the condition holds. */
    final void require(boolean condition, String message) {
        if (!condition) {
            throw new CommandLine.ParameterException(spec.commandLine(), message);
        }
    }
}
