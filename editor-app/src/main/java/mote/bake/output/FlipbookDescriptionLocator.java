package mote.bake.output;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;

/** Where a {@link FlipbookDescription} goes, and what an earlier bake has left there. */
record FlipbookDescriptionLocator(Path path, Json.Members earlier) {
    /** Several times the description of the longest bake. */
    private static final long MAX_BYTES = 4 << 20;

    static FlipbookDescriptionLocator ofSheet(Path sheet) throws IOException {
        // A PNG and an EXR of one name each keep a description of their own.
        return find(
                stemOf(sheet),
                found -> found.get("image") instanceof Json.Text(String image)
                        && isExr(image) == isExr(sheet.toString()));
    }

    static FlipbookDescriptionLocator ofSequence(Path folder) throws IOException {
        return find(folder.resolve("frames"), found -> found.get("image") == null);
    }

    /** Whether a description beside an image tells how to cut it up. */
    static boolean describes(Path sheet) throws IOException {
        return descriptionOf(sheet).isPresent();
    }

    static Optional<Json.Members> descriptionOf(Path sheet) throws IOException {
        Json name = new Json.Text(String.valueOf(sheet.getFileName()));
        for (Path path : candidates(stemOf(sheet))) {
            Optional<Json.Members> description = read(path).filter(found -> name.equals(found.get("image")));
            if (description.isPresent()) {
                return description;
            }
        }
        return Optional.empty();
    }

    /**
     * The images of an earlier bake by a release that did not sign them. Only the description shows that they are
     * Mote's.
     */
    Set<String> unsignedImages() {
        if (earlier.get(FlipbookDescription.SOFTWARE) != null) {
            return Set.of();
        }
        List<Json> frames = earlier.get("frames") instanceof Json.Items(List<Json> items) ? items : List.of();
        return Stream.concat(Stream.of(earlier), frames.stream())
                .flatMap(each -> Json.Members.of(each).get("image") instanceof Json.Text(String name)
                        ? Stream.of(name)
                        : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static FlipbookDescriptionLocator find(Path stem, Predicate<Json.Members> isOfThisKind) throws IOException {
        List<Path> candidates = candidates(stem);
        for (Path path : candidates) {
            Optional<Json.Members> earlier = read(path).filter(isOfThisKind);
            if (earlier.isPresent()) {
                return new FlipbookDescriptionLocator(path, earlier.get());
            }
        }
        for (Path path : candidates) {
            if (OutputDestination.isMissingOrEmpty(path)) {
                return new FlipbookDescriptionLocator(path, Json.Members.EMPTY);
            }
        }
        throw OutputDestination.refusal(
                candidates.getLast(), "it is not the description of an earlier bake; choose another name");
    }

    /** The second is for when something else has the first name, as the effect itself often does. */
    private static List<Path> candidates(Path stem) {
        return Stream.of(".json", ".flipbook.json")
                .map(ending -> stem.resolveSibling(stem.getFileName() + ending))
                .toList();
    }

    private static boolean isExr(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".exr");
    }

    private static Path stemOf(Path file) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
    }

    /** Empty unless the file is a description. */
    private static Optional<Json.Members> read(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            return Optional.empty();
        }
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return Optional.of(Json.Members.of(JsonSyntax.LENIENT.parse(text)))
                    .filter(found -> found.get(FlipbookDescription.KEY) != null);
        } catch (JsonSyntaxException _) {
            return Optional.empty();
        }
    }
}
