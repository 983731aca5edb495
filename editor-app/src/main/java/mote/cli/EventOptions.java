package mote.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that stop or trigger an effect at a time. */
final class EventOptions {
    @Option(
            names = "--stop-at",
            paramLabel = "SECONDS",
            converter = StopConverter.class,
            description = "Stops the effect at this time, as a game would, which starts its outro.")
    private @Nullable EffectEvent stop;

    @Option(
            names = "--trigger",
            paramLabel = "NAME@SECONDS",
            converter = TriggerConverter.class,
            description = "Fires a trigger at this time, such as hit@1.5. Repeat it for more.")
    private List<EffectEvent> triggers = new ArrayList<>();

    EventSchedule schedule() {
        return new EventSchedule(
                Stream.concat(triggers.stream(), Stream.ofNullable(stop)).toList());
    }

    private static double seconds(String text) {
        if (!text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")) {
            throw new TypeConversionException("it needs a time in seconds, such as 1.5 (found " + text + ")");
        }
        return Double.parseDouble(text);
    }

    static final class StopConverter implements ITypeConverter<EffectEvent> {
        @Override
        public EffectEvent convert(String text) {
            return EffectEvent.stop(seconds(text));
        }
    }

    static final class TriggerConverter implements ITypeConverter<EffectEvent> {
        @Override
        public EffectEvent convert(String text) {
            int at = text.lastIndexOf('@');
            if (at < 0) {
                throw new TypeConversionException("it needs a name and a time, such as hit@1.5 (found " + text + ")");
            }
            return new EffectEvent(seconds(text.substring(at + 1)), text.substring(0, at));
        }
    }
}
