package mote.model.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * The values of optional parts that have been disabled, kept in a project's {@code editor} block as {@code "stash":
 * {"particleEmitterDescriptors/3/trailConfiguration": {"value": {}, "bindings": [], "uses": ["images/0"]}}}. The assets
 * that they use stay in the project, and are left out of an export.
 */
public record DisabledValueStore(Schema schema) {
    private static final String KEY = "stash";
    private static final ValueType BINDINGS = new ValueType.ListOf(ValueType.Struct.of(ParameterBinding.class));
    private static final JsonPath EDITOR = JsonPath.ROOT.then("editor");

    /** Disables the optional part at a path, which must exist, and stores its value. */
    public Project disable(Project project, JsonPath part) {
        Node node = schema.root(project).find(part).orElseThrow();
        RecordToJsonEncoder encoder = new RecordToJsonEncoder(schema, true);
        Json entry = Json.Members.EMPTY
                .with("value", encoder.encode(node.value(), node.type()))
                .with("bindings", encoder.encode(bindingsWithin(node), BINDINGS))
                .with(
                        "uses",
                        new Json.Items(AssetId.referencesIn(node).stream()
                                .map(asset -> nameOf(asset.list(), asset.id()))
                                .distinct()
                                .sorted()
                                .<Json>map(Json.Text::new)
                                .toList()));
        return withEntries(node.replace(null, Project.class), entries(project).with(nameOf(part, project), entry));
    }

    /** Enables a part with its stored value. Returns empty if none was stored, or if it is damaged. */
    public Optional<Project> restore(Project project, JsonPath part) {
        Node node = schema.root(project).find(part).orElseThrow();
        String name = nameOf(part, project);
        Json.Members entry = Json.Members.of(entries(withoutOrphans(project)).get(name));
        return decode(entry.get("value"), node.type())
                .map(value -> node.replace(value, Project.class))
                .map(restored -> withBindingsRestored(restored, name, entry))
                .map(restored -> withEntries(restored, entries(project).without(name)));
    }

    /** Removes the stored parts whose owners or assets have been deleted, since their ids may be reused. */
    public Project withoutOrphans(Project project) {
        Json.Members kept = entries(project);
        for (Map.Entry<String, Json> entry : entries(project).members().entrySet()) {
            Stream<String> owner = Stream.of(entry.getKey())
                    .filter(name -> JsonPath.parse(name).steps().size() > 2);
            if (Stream.concat(owner, usesOf(entry.getValue()))
                    .anyMatch(name -> find(name, project).isEmpty())) {
                kept = kept.without(entry.getKey());
            }
        }
        return withEntries(project, kept);
    }

    /** Returns the paths of the assets that the stored parts refer to. */
    public List<JsonPath> uses(Project project) {
        return namesUsed(project).stream()
                .flatMap(name -> find(name, project).stream())
                .toList();
    }

    private Optional<Object> decode(@Nullable Json kept, ValueType type) {
        List<Problem> faults = new ArrayList<>();
        return Optional.ofNullable(kept)
                .map(json -> new JsonToRecordDecoder(schema, true, faults::add).decode(json, type))
                .filter(_ -> faults.stream().noneMatch(fault -> fault.level() == Problem.Level.ERROR));
    }

    private static List<ParameterBinding> bindingsWithin(Node part) {
        for (Node owner = part; owner != null; owner = owner.parent()) {
            if (owner.value() instanceof Asset<?> asset) {
                JsonPath path = part.address().after(owner.address()).inFile();
                return asset.bindings().stream()
                        .filter(binding -> JsonPath.parse(binding.property()).startsWith(path))
                        .toList();
            }
        }
        return List.of();
    }

    private Project withBindingsRestored(Project project, String name, Json.Members entry) {
        List<?> kept = (List<?>) decode(entry.get("bindings"), BINDINGS).orElse(List.of());
        return find(name, project)
                .flatMap(owner -> schema.root(project).find(owner.then("bindings")))
                .map(list -> list.replace(
                        Stream.concat(list.children().stream().map(Node::value), kept.stream())
                                .distinct()
                                .toList(),
                        Project.class))
                .orElse(project);
    }

    private Set<String> namesUsed(Project project) {
        return entries(withoutOrphans(project)).members().values().stream()
                .flatMap(DisabledValueStore::usesOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the path of the asset that a name starts with. */
    private static Optional<JsonPath> find(String name, Project project) {
        return ValueType.Struct.of(AssetLibrary.class).fields().stream()
                .map(Field::key)
                .filter(list -> name.startsWith(list + "/"))
                .flatMap(list -> project.assets().list(list).stream()
                        .filter(asset -> (name + "/").startsWith(nameOf(list, asset.id()) + "/"))
                        .map(asset -> project.assets().addressOf(list, asset.id())))
                .findFirst();
    }

    /** Names a part by its asset's id, which is stable, unlike its index in the list. */
    private static String nameOf(JsonPath part, Project project) {
        List<String> steps = part.inFile().steps();
        if (steps.size() <= 3 || !steps.getFirst().equals("assets")) {
            return part.inFile().toString();
        }
        int id = project.assets()
                .list(steps.get(1))
                .get(Integer.parseInt(steps.get(2)))
                .id();
        return nameOf(steps.get(1), id) + "/" + new JsonPath(steps.subList(3, steps.size()));
    }

    private static String nameOf(String list, int id) {
        return list + "/" + Integer.toUnsignedString(id);
    }

    private static Stream<String> usesOf(Json entry) {
        return Json.Members.of(entry).get("uses") instanceof Json.Items(List<Json> names)
                ? names.stream()
                        .flatMap(name -> name instanceof Json.Text(String text) ? Stream.of(text) : Stream.empty())
                : Stream.empty();
    }

    private static Json.Members entries(Project project) {
        return Json.Members.of(Json.Members.of(project.editor()).get(KEY));
    }

    private Project withEntries(Project project, Json.Members entries) {
        if (entries.equals(entries(project))) {
            return project;
        }
        Json.Members block = Json.Members.of(project.editor());
        return schema.root(project)
                .find(EDITOR)
                .orElseThrow()
                .replace(entries.members().isEmpty() ? block.without(KEY) : block.with(KEY, entries), Project.class);
    }
}
