package mote.cli;

import java.io.PrintWriter;
import mote.host.Host;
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

    /** Ends the command with status 2 unless the condition holds. */
    final void require(boolean condition, String complaint) {
        if (!condition) {
            throw new CommandLine.ParameterException(spec.commandLine(), complaint);
        }
    }
}
