package mote.editor.model.edit;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.MissingModule;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.format.AssetMessageNames;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** The names that users see instead of ids. Confetti's files have no names, so most assets need a generated one. */
public final class DisplayNames {
    private static final Pattern NUMBERED = Pattern.compile("(.*) \\d+");

    private DisplayNames() {}

    public static String of(AssetKey key, Node root) {
        Project project = Project.of(root);
        Asset<?> asset = key.in(project).orElse(null);
        if (asset == null) {
            return "Missing " + AssetMessageNames.kindOf(key.list());
        } else if (!asset.name().isEmpty()) {
            return asset.name();
        } else if (asset.value() instanceof FileRef file) {
            return ofFile(file.path());
        }
        return moduleIn(key.nodeIn(root).orElseThrow())
                .map(DisplayNames::ofModule)
                .orElseGet(() -> kindOf(key.list()) + " "
                        + (Asset.indexOf(project.assets().list(key.list()), key.id()) + 1));
    }

    public static String of(SelectedItem item, Node root) {
        return item.carrier(root).map(carrier -> ofCarrier(carrier, root)).orElseGet(() -> of(item.asset(), root));
    }

    /** The name of a group or a nested effect. */
    public static String ofCarrier(Node carrier, Node root) {
        return carrier.value() instanceof Effect.Nested nested
                ? of(AssetKey.effect(nested.effectId()), root)
                : ((Effect.Group) Objects.requireNonNull(carrier.value())).name();
    }

    /** The label of an asset list, such as "Force". */
    public static String kindOf(String list) {
        return AssetLibrary.field(list).label();
    }

    public static String ofFile(String path) {
        if (path.startsWith(FileRef.BUILT_IN)) {
            return ofBuiltIn(path.substring(FileRef.BUILT_IN.length()));
        }
        return path.isEmpty()
                ? "No file"
                : path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
    }

    /** The display name of a built-in preset, texture or model. */
    public static String ofBuiltIn(String name) {
        return IdentifierFormatter.sentenceCase(name.replace('-', ' '));
    }

    public static String ofModule(Node module) {
        return module.value() instanceof MissingModule missing
                ? missing.type() + " (not installed)"
                : module.variant().map(ModuleVariant::label).orElse("None");
    }

    /** The module that a node is, or wraps in inline records as an asset wraps a force field. */
    public static Optional<Node> moduleIn(Node node) {
        if (node.presentType() instanceof ValueType.Family) {
            return Optional.of(node);
        }
        return node.children().stream()
                .filter(child -> Objects.requireNonNull(child.field()).isInline())
                .flatMap(child -> moduleIn(child).stream())
                .findFirst();
    }

    /** Returns the wanted name, with a number if another asset in the list has it. */
    public static String unique(String wanted, String list, Node root) {
        Project project = Project.of(root);
        Set<String> taken = project.assets().list(list).stream()
                .map(asset -> of(new AssetKey(list, asset.id()), root))
                .collect(Collectors.toSet());
        return numbered(wanted, taken::contains);
    }

    /** An unnamed part is shown by its type, so its copy stays unnamed. */
    static String forCopyOfPart(Asset<?> part, String list, Node root) {
        return part.name().isEmpty() ? "" : unique(part.name(), list, root);
    }

    /** Returns the wanted name, or if that is taken its stem with the first free number from 2. */
    static String numbered(String wanted, Predicate<String> taken) {
        Matcher numbered = NUMBERED.matcher(wanted);
        String stem = numbered.matches() ? numbered.group(1) : wanted;
        return firstFree(number -> number == 1 ? wanted : stem + " " + number, taken);
    }

    /** Returns the first name that is not taken, trying the numbers from 1. */
    static String firstFree(IntFunction<String> name, Predicate<String> taken) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(name)
                .dropWhile(taken)
                .findFirst()
                .orElseThrow();
    }
}
