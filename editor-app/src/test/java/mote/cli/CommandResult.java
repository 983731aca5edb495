package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import mote.app.AppServices;

/** What one command line did, run in this process. */
record CommandResult(int status, String out, String err) {
    static final AppServices SERVICES = AppServices.load("");

    static CommandResult of(Object... arguments) {
        return with(SERVICES, arguments);
    }

    static CommandResult with(AppServices services, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                services,
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new CommandResult(status, out.toString(), err.toString());
    }

    CommandResult succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }
}
