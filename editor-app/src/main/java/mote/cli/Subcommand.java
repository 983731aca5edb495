package mote.cli;

import java.io.PrintWriter;
import java.util.List;
import mote.compile.Nesting;
import mote.host.Host;
import mote.problem.Player;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What every command is handed. */
abstract class Subcommand implements Runnable {
    @ParentCommand
    private Main main;

    @Spec
    private CommandSpec spec;

    final Host host() {
        return main.host();
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Refuses, with its place, nesting that is past the limits. Nothing can be made of such a file, even by force. */
    static void requireBoundedNesting(Input input) {
        Nesting.check(input.project()).ifPresent(problem -> {
            throw new Refusal(Input.lines(input.source().diagnose(List.of(problem), Player.MOTE)));
        });
    }

    /** Ends the command with status 2 unless the condition holds. */
    final void require(boolean condition, String complaint) {
        if (!condition) {
            throw new CommandLine.ParameterException(spec.commandLine(), complaint);
        }
    }
}
