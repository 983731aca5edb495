package mote.cli;

import java.io.PrintWriter;
import java.util.List;
import mote.app.AppServices;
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
