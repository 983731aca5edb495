package mote.interop.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.format.Tag;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;

/** The conflicts that a merge has left in a project, and their resolution. */
public final class MergeConflicts {
    private static final String KEY = "conflicts";

    private MergeConflicts() {}

    public static List<MergeConflict> in(Project project) {
        return JsonTypes.itemsOf(Json.Members.of(project.editor()).get(KEY)).stream()
                .map(MergeConflict::of)
                .toList();
    }

    /** Returns a warning for each, since the project plays one side's value as if it were settled. */
    public static List<Problem> warnings(Project project) {
        List<MergeConflict> conflicts = in(project);
        return IntStream.range(0, conflicts.size())
                .mapToObj(index -> new Problem(
                        Problem.Level.WARNING,
                        JsonPath.ROOT.then("editor").then(KEY).then(index),
                        "a merge has left a conflict in " + conflicts.get(index).sentence()
                                + "; choose with File › Resolve merge conflicts"))
                .toList();
    }

    /**
     * Applies an option of each of some conflicts, and leaves the others. One whose place has since been deleted
     * changes nothing.
     *
     * @throws UnreadableProjectException if a value does not fit its place, as after an edit by hand
     */
    public static Project resolve(Schema schema, Project project, Map<MergeConflict, MergeConflict.Option> choices)
            throws UnreadableProjectException {
        List<MergeConflict> open = new ArrayList<>(in(project));
        // A choice of a whole part would otherwise undo one inside it.
        List<MergeConflict> chosen = open.stream()
                .filter(choices::containsKey)
                .sorted(Comparator.comparingInt(
                        conflict -> conflict.path().steps().size()))
                .toList();
        open.removeIf(choices::containsKey);
        SavedProject saved = SavedProject.of(schema, project);
        for (MergeConflict conflict : chosen) {
            MergeConflict.Option option = Objects.requireNonNull(choices.get(conflict));
            if (!option.deletes().isEmpty()) {
                saved = saved.without(option.deletes());
            } else if (option.value() != null && !conflict.path().isRoot()) {
                saved = saved.with(set(saved.root(), conflict.path().steps(), option.value()));
            }
        }
        return with(saved.toProject(), open);
    }

    static Project with(Project project, List<MergeConflict> conflicts) {
        Json.Members editor = Json.Members.of(project.editor());
        if (conflicts.isEmpty()) {
            return editor.get(KEY) == null ? project : RecordCopies.with(project, "editor", editor.without(KEY));
        }
        Json list = new Json.Items(conflicts.stream().map(MergeConflict::toJson).toList());
        return RecordCopies.with(project, "editor", editor.with(KEY, list));
    }

    private static Json set(Json json, List<String> steps, Json value) {
        boolean removes = steps.size() <= 1 && value == Json.Literal.NULL;
        if (JsonTypes.isWrapper(json)) {
            return Json.Members.of(json)
                    .with(Tag.VALUE_KEY, set(Objects.requireNonNull(JsonTypes.unwrapped(json)), steps, value));
        } else if (steps.isEmpty()) {
            Json id = Json.Members.of(json).get(Tag.ID.key());
            return id != null && value instanceof Json.Members entry ? entry.withFirst(Tag.ID.key(), id) : value;
        }
        String step = steps.getFirst();
        List<String> rest = steps.subList(1, steps.size());
        return switch (json) {
            case Json.Members object when removes -> object.without(step);
            case Json.Members object
            when rest.isEmpty() || object.get(step) != null ->
                object.with(step, set(Objects.requireNonNullElse(object.get(step), Json.Literal.NULL), rest, value));
            case Json.Items(List<Json> items) -> {
                Predicate<Json> isThere = item ->
                        JsonTypes.entryId(item).map(MergeConflict::stepTo).equals(Optional.of(step));
                yield new Json.Items(items.stream()
                        .filter(item -> !(removes && isThere.test(item)))
                        .map(item -> isThere.test(item) ? set(item, rest, value) : item)
                        .toList());
            }
            default -> json;
        };
    }
}
