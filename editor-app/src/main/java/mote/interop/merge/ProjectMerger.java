package mote.interop.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.UnreadableProjectException;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** Merges what two people made of one project. */
public final class ProjectMerger {
    private static final String PARAMETERS = "parameters";

    private final JsonTypes types;
    private final SavedProject base;
    private final ConflictWording wording;
    private final List<MergeConflict> conflicts = new ArrayList<>();

    private ProjectMerger(JsonTypes types, SavedProject base, SavedProject ours, SavedProject theirs) {
        this.types = types;
        this.base = base;
        wording = new ConflictWording(types, List.of(ours, theirs, base));
    }

    /**
     * Returns a project with both sides' changes, and with any {@linkplain MergeConflicts conflicts} in it.
     *
     * @param base what both started from; null if each made the file from nothing
     * @throws UnreadableProjectException if the changes together pass a limit of the format
     */
    public static Project merge(Schema schema, @Nullable Project base, Project ours, Project theirs)
            throws UnreadableProjectException {
        if (ours.equals(base)) {
            return theirs;
        } else if (theirs.equals(base) || theirs.equals(ours)) {
            return ours;
        }
        JsonTypes types = new JsonTypes(schema);
        SavedProject savedBase =
                base == null ? new SavedProject(types, Json.Members.EMPTY) : SavedProject.of(schema, base);
        SavedProject savedOurs = SavedProject.of(schema, ours);
        SavedProject savedTheirs = withoutIdCollisions(savedBase, savedOurs, SavedProject.of(schema, theirs));
        ProjectMerger merger = new ProjectMerger(types, savedBase, savedOurs, savedTheirs);
        Project merged = merger.merge(savedOurs, savedTheirs).toProject();
        return MergeConflicts.with(
                merged,
                Stream.concat(stillOpen(base, ours, theirs), merger.conflicts.stream())
                        .distinct()
                        .toList());
    }

    /** Returns the conflicts of earlier merges that neither side has resolved. */
    private static Stream<MergeConflict> stillOpen(@Nullable Project base, Project ours, Project theirs) {
        Set<MergeConflict> resolved = new HashSet<>(base == null ? List.of() : MergeConflicts.in(base));
        resolved.removeAll(MergeConflicts.in(ours).stream()
                .filter(Set.copyOf(MergeConflicts.in(theirs))::contains)
                .collect(Collectors.toSet()));
        return Stream.of(ours, theirs)
                .flatMap(side -> MergeConflicts.in(side).stream())
                .filter(conflict -> !resolved.contains(conflict));
    }

    private SavedProject merge(SavedProject ours, SavedProject theirs) {
        SavedProject oursWhole = withContestedAssets(ours, theirs, true);
        SavedProject theirsWhole = withContestedAssets(theirs, ours, false);
        JsonMerger merger = new JsonMerger(types, wording);
        SavedProject merged = merger.merge(base, oursWhole, theirsWhole);
        conflicts.addAll(merger.conflicts());
        // One side may have found a new use for what the other has deleted.
        List<AssetId> needed = new ArrayList<>(merged.allReferences());
        needed.addAll(merger.referencesInConflicts());
        return withBoundParameters(merged.withMissing(needed, List.of(ours, theirs)), ours, theirs);
    }

    /**
     * Renumbers what they have added under an id that we have added too, unless the two are the same. An emitter that
     * is renumbered takes its new parts along, even equal ones, so that it does not come to share them.
     */
    private static SavedProject withoutIdCollisions(SavedProject base, SavedProject ours, SavedProject theirs) {
        Predicate<AssetId> isAddedByBoth =
                asset -> base.get(asset) == null && ours.get(asset) != null && theirs.get(asset) != null;
        List<AssetId> different = theirs.ids().stream()
                .filter(isAddedByBoth)
                .filter(asset -> !Objects.equals(ours.get(asset), theirs.get(asset)))
                .toList();
        Set<AssetId> colliding = SavedProject.closure(
                different,
                asset -> Stream.concat(
                                theirs.usersOf(asset).stream(),
                                theirs.usedBy(asset).stream().filter(part -> !isFile(part)))
                        .filter(isAddedByBoth));
        Set<AssetId> taken = new HashSet<>();
        Stream.of(base, ours, theirs).forEach(version -> taken.addAll(version.ids()));
        Map<AssetId, Integer> newIds = new HashMap<>();
        for (AssetId asset : colliding) {
            // Nine digits, like the editor's, and the same whenever this merge is repeated.
            SplittableRandom random = new SplittableRandom(asset.id());
            int id = asset.id();
            while (!taken.add(new AssetId(asset.list(), id))) {
                id = random.nextInt(100_000_000, 1_000_000_000);
            }
            newIds.put(asset, id);
        }
        return theirs.renumbered(newIds);
    }

    private static boolean isFile(AssetId asset) {
        return Set.of(AssetLibrary.IMAGES, AssetLibrary.MODELS, AssetLibrary.SOUNDS)
                .contains(asset.list());
    }

    /**
     * Undoes a side's deletions of what the other has changed, and makes each a conflict. Deleting an emitter deletes
     * its parts and its launches too, and those come back with it, as one conflict.
     */
    private SavedProject withContestedAssets(SavedProject deleter, SavedProject keeper, boolean deleterIsOurs) {
        Predicate<AssetId> isDeleted =
                asset -> base.get(asset) != null && keeper.get(asset) != null && deleter.get(asset) == null;
        List<AssetId> outermostFirst = base.ids().stream()
                .filter(isDeleted)
                .sorted(Comparator.comparing(asset ->
                        base.usersOf(asset).stream().anyMatch(user -> !user.equals(asset) && isDeleted.test(user))))
                .toList();
        Set<AssetId> covered = new HashSet<>();
        SavedProject baseWithout = base;
        List<AssetId> contested = new ArrayList<>();
        for (AssetId asset : outermostFirst) {
            if (covered.contains(asset)) {
                continue;
            }
            List<AssetId> group = List.copyOf(SavedProject.closure(
                    List.of(asset), user -> base.usedBy(user).stream().filter(isDeleted)));
            covered.addAll(group);
            Optional<AssetId> changed = group.stream()
                    .filter(part -> !Objects.equals(base.get(part), keeper.get(part)))
                    .findFirst();
            if (changed.isPresent()) {
                baseWithout = baseWithout.without(group);
                contested.addAll(group);
                conflicts.add(deletionConflict(group, changed.get(), keeper, deleterIsOurs));
            }
        }
        // Merging the deleter with the base, from a base without them, adds them and changes nothing else.
        return contested.isEmpty()
                ? deleter
                : new JsonMerger(types, wording)
                        .merge(baseWithout, deleter, base)
                        .withMissing(contested, List.of(base));
    }

    private MergeConflict deletionConflict(
            List<AssetId> group, AssetId changed, SavedProject keeper, boolean deleterIsOurs) {
        ValueType type = ((ValueType.ListOf) AssetLibrary.field(changed.list()).type()).element();
        MergeConflict.Option deleted = new MergeConflict.Option("deleted", null, group);
        MergeConflict.Option kept = new MergeConflict.Option(
                "changed to " + wording.summary(keeper.get(changed), base.get(changed), type, ""), null, List.of());
        return new MergeConflict(
                wording.place(group.getFirst()),
                MergeConflict.pathOf(group.getFirst()),
                deleterIsOurs ? deleted : kept,
                deleterIsOurs ? kept : deleted);
    }

    /** Brings back the parameters that one side has deleted, and the other has bound something to. */
    private static SavedProject withBoundParameters(SavedProject merged, SavedProject ours, SavedProject theirs) {
        Set<Json> missing = merged.ids().stream()
                .flatMap(asset ->
                        JsonTypes.itemsOf(Json.Members.of(merged.get(asset)).get("bindings")).stream())
                .flatMap(binding -> Stream.ofNullable(Json.Members.of(binding).get("parameter")))
                .collect(Collectors.toCollection(HashSet::new));
        List<Json> parameters = new ArrayList<>(JsonTypes.itemsOf(merged.root().get(PARAMETERS)));
        parameters.forEach(
                parameter -> missing.remove(Json.Members.of(parameter).get("name")));
        Stream.of(ours, theirs)
                .flatMap(side -> JsonTypes.itemsOf(side.root().get(PARAMETERS)).stream())
                .filter(parameter -> missing.remove(Json.Members.of(parameter).get("name")))
                .forEachOrdered(parameters::add);
        return merged.with(merged.root().with(PARAMETERS, new Json.Items(parameters)));
    }
}
