package mote.interop.importer.gdx;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;

/** One emitter of a {@code .p} file: sections of {@code key: value} lines, and then the paths of its images. */
record GdxEmitterText(String name, Fields sections, List<String> images) {
    private static final Pattern HEADING = Pattern.compile("- (.+?) -");
    private static final String FIRST_HEADING = "- Delay -";
    private static final List<String> REQUIRED =
            List.of("Duration", "Count", "Emission", "Life", "Tint", "Transparency", "Options");

    static List<GdxEmitterText> parseAll(String text) {
        List<String> lines = text.lines().map(String::strip).toList();
        int[] starts = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).equals(FIRST_HEADING))
                .toArray();
        if (starts.length == 0) {
            throw new InvalidSourceException(
                    text.stripLeading().startsWith("{")
                            ? "this looks like one of libGDX's 3D effects; Mote imports those of its 2D particle editor"
                            : "this is not a libGDX particle effect: it has no line \"" + FIRST_HEADING + "\"");
        }
        ImportLimits.check(starts.length, ImportLimits.MAX_EMITTERS, "emitters");
        // Each emitter's name is the line before its first heading.
        return IntStream.range(0, starts.length)
                .mapToObj(i -> parse(lines, starts[i], i + 1 < starts.length ? starts[i + 1] - 1 : lines.size()))
                .toList();
    }

    private static GdxEmitterText parse(List<String> lines, int start, int end) {
        Map<String, Map<String, Scalar>> sections = new LinkedHashMap<>();
        List<String> images = new ArrayList<>();
        Map<String, Scalar> section = new LinkedHashMap<>();
        boolean isInImages = false;
        for (int i = start; i < end; i++) {
            String line = lines.get(i);
            Matcher heading = HEADING.matcher(line);
            int colon = line.indexOf(':');
            if (heading.matches()) {
                isInImages = heading.group(1).startsWith("Image Path");
                section = isInImages ? section : sections.computeIfAbsent(heading.group(1), _ -> new LinkedHashMap<>());
            } else if (isInImages && !line.isEmpty()) {
                images.add(line);
                ImportLimits.check(images.size(), ImportLimits.MAX_KEYS, "images in an emitter");
            } else if (colon > 0) {
                section.put(
                        line.substring(0, colon).strip(),
                        new Scalar(line.substring(colon + 1).strip(), i + 1));
            } else if (!line.isEmpty()) {
                throw new InvalidSourceException(
                        "expected a heading or \"key: value\" (found " + new Scalar(line, 0).quoted() + ")", i + 1);
            }
        }
        for (String required : REQUIRED) {
            if (!sections.containsKey(required)) {
                throw new InvalidSourceException(
                        "this emitter has no section \"- " + required + " -\"; the file may be cut off", start + 1);
            }
        }
        if (!isInImages) {
            throw new InvalidSourceException(
                    "this emitter does not end with its image paths; the file may be cut off", start + 1);
        }
        return new GdxEmitterText(start > 0 ? lines.get(start - 1) : "", new Fields("", sections), images);
    }
}
