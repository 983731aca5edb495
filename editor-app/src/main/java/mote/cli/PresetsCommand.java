package mote.cli;

import mote.preset.Presets;
import picocli.CommandLine.Command;

@Command(name = "presets", description = "Lists the built-in effects. Wherever a FILE is wanted, preset:NAME will do.")
final class PresetsCommand extends Subcommand {
    @Override
    public void run() {
        Presets.names().forEach(out()::println);
    }
}
