package mote.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;

/** Another process, which prints its figures as lines of JSON: one when it is ready, and one for each request. */
final class TimingProcess implements AutoCloseable {
    private final BufferedReader answers;
    private final PrintStream requests;

    /** One such line. */
    record Figures(Json.Members line) {
        double get(String key) {
            return Double.parseDouble(
                    ((Json.Numeral) Objects.requireNonNull(line.members().get(key))).digits());
        }
    }

    TimingProcess(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            answers = process.inputReader(StandardCharsets.UTF_8);
            requests = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Figures next() {
        try {
            return new Figures((Json.Members) JsonSyntax.STRICT.parse(Objects.requireNonNull(answers.readLine())));
        } catch (IOException | JsonSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    Figures request(String request) {
        requests.println(request);
        return next();
    }

    @Override
    public void close() {
        requests.close();
    }
}
