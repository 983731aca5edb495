package mote.editor.panel.problem;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.kernel.schema.Field;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.format.AssetMessageNames;
import mote.model.project.AssetLibrary;
import mote.model.project.ParameterBinding;

/** Rewrites a problem's message, which uses a file's keys and ids, with the labels and names that the editor shows. */
final class ProblemTextFormatter {
    /** Matches camel-case keys, and quotations, which are the user's own words and are left alone. */
    private static final Pattern TERM =
            Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*\"|\\b(?!NaN)[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\\b");

    private final Node root;
    private final Map<String, String> labels = new HashMap<>();

    ProblemTextFormatter(Node root) {
        this.root = root;
    }

    String format(Problem problem) {
        Optional<Node> located = root.find(problem.address());
        String message =
                located.map(node -> rewriteFor(node, problem.message())).orElse(problem.message());
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            message = replaceIds(list.key(), message);
        }
        message = TERM.matcher(message).replaceAll(term -> Matcher.quoteReplacement(labelOf(term.group())));
        return message.isEmpty() ? message : Character.toUpperCase(message.charAt(0)) + message.substring(1);
    }

    private String rewriteFor(Node node, String message) {
        Field field = node.field();
        if (node.value() instanceof ParameterBinding binding) {
            return message.replace(JsonWriter.quote(binding.property()), "its property")
                    .replaceFirst(Pattern.quote(binding.property()) + "$", "its property");
        } else if (AssetKey.referredToBy(node).isPresent() && message.startsWith("there is no ")) {
            return "its "
                    + AssetMessageNames.kindOf(
                            AssetKey.referredToBy(node).orElseThrow().list()) + " is missing; choose another";
        } else if (node.address().equals(AssetLibrary.addressOf(AssetLibrary.EFFECTS))) {
            return message.replace("there is no effect 0", "the effect that a new file starts with has been deleted");
        }
        return field != null && message.startsWith(field.key() + " ")
                ? field.label() + message.substring(field.key().length())
                : message;
    }

    /** Replaces the ids of a list's unnamed assets by their display names. */
    private String replaceIds(String list, String message) {
        return Pattern.compile("(?<!\")\\b" + AssetMessageNames.kindOf(list) + " (\\d{1,10})\\b")
                .matcher(message)
                .replaceAll(id -> Matcher.quoteReplacement(JsonWriter.quote(
                        DisplayNames.of(new AssetKey(list, (int) Long.parseLong(id.group(1))), root))));
    }

    private String labelOf(String term) {
        if (labels.isEmpty()) {
            root.walk(node -> Optional.ofNullable(node.field())
                    .ifPresent(field -> labels.putIfAbsent(field.key(), field.label())));
        }
        return term.startsWith("\"")
                ? term
                : JsonWriter.quote(labels.getOrDefault(term, IdentifierFormatter.sentenceCase(term)));
    }
}
