package mote.cli;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The arguments as they were typed on Windows. Java's launchers turn letters outside the system's code page into
 * question marks, and no shell there expands wildcards.
 */
final class WindowsArguments {
    private WindowsArguments() {}

    /**
     * Picks Mote's own from a process's command line, and expands their wildcards.
     *
     * @param installed whether the program is Mote's own launcher, and not {@code java}
     * @param fallback what Java has passed to {@code main}, for a command line that does not name the main class
     */
    static List<String> of(List<String> commandLine, boolean installed, List<String> fallback) {
        int last = installed ? 0 : commandLine.indexOf(Main.class.getName());
        return last < 0
                ? fallback
                : commandLine.stream()
                        .skip(last + 1L)
                        .flatMap(WindowsArguments::expand)
                        .toList();
    }

    /** As in Windows' own commands, only the last part of a path may have wildcards. One that matches nothing stays. */
    private static Stream<String> expand(String argument) {
        int nameStart = Math.max(argument.lastIndexOf('/'), argument.lastIndexOf('\\')) + 1;
        String folder = argument.substring(0, nameStart);
        String name = argument.substring(nameStart);
        String[] files = name.contains("*") || name.contains("?") ? new File(folder + ".").list() : null;
        if (files == null) {
            return Stream.of(argument);
        }
        Pattern pattern = Pattern.compile(
                Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> matches = Arrays.stream(files)
                .filter(pattern.asMatchPredicate())
                .sorted()
                .map(file -> folder + file)
                .toList();
        return matches.isEmpty() ? Stream.of(argument) : matches.stream();
    }
}
