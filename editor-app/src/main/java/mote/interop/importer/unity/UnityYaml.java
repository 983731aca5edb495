package mote.interop.importer.unity;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Reads YAML into maps, lists and scalars. It goes by the parser's events, so no tag makes an object, and no alias is
 * followed.
 */
final class UnityYaml {
    private final Iterator<Event> events;
    private final int firstLine;

    private UnityYaml(String text, int firstLine) {
        // With a smaller buffer, the parser takes quadratic time over a long value.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(ImportLimits.MAX_BYTES)
                .setBufferSize(text.length() + 1)
                .build();
        events = new ParserImpl(settings, new StreamReader(settings, text));
        this.firstLine = firstLine;
    }

    /** Returns the mapping that a text is, which starts at a line of its file. It may be changed. */
    static Map<String, Object> parse(String text, int firstLine) {
        try {
            UnityYaml yaml = new UnityYaml(text, firstLine);
            while (yaml.events.hasNext()) {
                if (yaml.events.next() instanceof MappingStartEvent) {
                    return yaml.mapping(1);
                }
            }
            return new LinkedHashMap<>();
        } catch (MarkedYamlEngineException e) {
            throw new InvalidSourceException(
                    "this is not valid YAML: " + String.valueOf(e.getProblem()).replaceAll("\\p{Cntrl}", " "),
                    firstLine + e.getProblemMark().map(Mark::getLine).orElse(0));
        } catch (YamlEngineException | IllegalArgumentException _) {
            throw new InvalidSourceException("this is not valid YAML: it has characters that text does not", firstLine);
        }
    }

    private Map<String, Object> mapping(int depth) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (Event key = events.next(); !(key instanceof MappingEndEvent); key = events.next()) {
            map.put(value(key, depth) instanceof Scalar name ? name.text() : "", value(events.next(), depth));
        }
        return map;
    }

    private Object value(Event first, int depth) {
        ImportLimits.checkDepth(depth);
        int line = firstLine + first.getStartMark().map(Mark::getLine).orElse(0);
        return switch (first) {
            case ScalarEvent scalar -> new Scalar(scalar.getValue(), line);
            case MappingStartEvent _ -> mapping(depth + 1);
            case SequenceStartEvent _ -> {
                List<Object> list = new ArrayList<>();
                for (Event item = events.next(); !(item instanceof SequenceEndEvent); item = events.next()) {
                    list.add(value(item, depth + 1));
                }
                yield list;
            }
            default -> throw new InvalidSourceException("this is a YAML alias, which Unity never writes", line);
        };
    }
}
