package mote.editor.model.edit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;

/** Edits to an effect's groups. A launch joins one by naming it, and is in none while that name is empty. */
public final class GroupEdits {
    private GroupEdits() {}

    /** The names of an effect's groups; empty for any other asset. */
    public static List<String> namesIn(AssetKey asset, Project project) {
        return asset.in(project).map(Asset::value).orElse(null) instanceof Effect effect
                ? effect.groups().stream().map(Effect.Group::name).toList()
                : List.of();
    }

    /** A name that none of an effect's groups has. */
    public static String uniqueName(AssetKey effect, Project project) {
        return DisplayNames.firstFree(number -> "Group " + number, namesIn(effect, project)::contains);
    }

    /** The launches that name a group. */
    public static List<Node> membersOf(Node group) {
        String name = ((Effect.Group) Objects.requireNonNull(group.value())).name();
        Node effect =
                Objects.requireNonNull(Objects.requireNonNull(group.parent()).parent());
        return SelectedItem.launchesIn(effect).stream()
                .filter(launch -> !name.isEmpty()
                        && launch.value() instanceof EmitterLaunch member
                        && member.group().equals(name))
                .toList();
    }

    /** Puts launches of an effect into a group, which is added if none has the name. */
    public static void join(ProjectDraft draft, AssetKey effect, List<JsonPath> launches, String name) {
        if (!name.isEmpty() && !namesIn(effect, draft.project()).contains(name)) {
            JsonPath group = draft.append(
                    draft.node(effect).child("groups").orElseThrow().address(),
                    new DefaultValues(draft.schema()).of(Effect.Group.class));
            draft.set(group.then("name"), name);
        }
        launches.forEach(launch -> draft.set(launch.then("group"), name));
    }

    /** Puts one selected launch into a group. */
    public static void join(ProjectDraft draft, SelectedItem launched, String name) {
        AssetKey effect = Objects.requireNonNull(launched.launcher());
        join(draft, effect, List.of(effect.addressIn(draft.project()).then(launched.relativePath())), name);
    }

    /** Updates launches after an edit has renamed or removed their group. */
    static void fixUp(Project before, ProjectDraft draft) {
        for (Asset<Effect> effect : draft.project().assets().particleEffectDescriptors()) {
            AssetKey key = AssetKey.effect(effect.id());
            List<String> oldNames = namesIn(key, before);
            List<String> newNames = namesIn(key, draft.project());
            Map<String, String> renamed = BindingEdits.renames(oldNames, newNames);
            List<EmitterLaunch> launches = effect.value().emitterSpawnContexts();
            for (int i = 0; i < launches.size(); i++) {
                String name = launches.get(i).group();
                if (oldNames.contains(name) && !newNames.contains(name)) {
                    draft.set(key, "emitterSpawnContexts/" + i + "/group", renamed.getOrDefault(name, ""));
                }
            }
        }
    }
}
