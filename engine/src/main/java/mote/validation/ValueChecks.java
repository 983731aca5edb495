package mote.validation;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.Field;
import mote.kernel.schema.MissingModule;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;

/** The checks that the schema drives: ranges, references, and each record's own. */
final class ValueChecks {
    private final ValidationContext context;

    ValueChecks(ValidationContext context) {
        this.context = context;
    }

    void run() {
        visit(context.root.includingDisabled());
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            checkIdsAreUnique(list.key());
        }
    }

    private void visit(Node node) {
        Object value = node.value();
        Field field = node.field();
        if (value == null || (field != null && isOverridden(node, field))) {
            return;
        }
        if (value instanceof SelfValidating checked) {
            checked.check(new ProblemReporter(
                    node.address(), problem -> report(node, problem.level(), problem.address(), problem.message())));
        }
        if (node.presentType() instanceof ValueType.Family family && !node.isDisabled()) {
            checkType(node, family.tag());
        } else if (node.presentType() instanceof ValueType.Reference(String list)) {
            checkReference(node, list, (Integer) value);
        } else if (value instanceof Float number) {
            checkRange(node, number, Json.Numeral.of(number).digits());
        } else if (value instanceof Integer count) {
            checkRange(node, (double) Integer.toUnsignedLong(count), Integer.toUnsignedString(count));
        }
        node.children().forEach(this::visit);
    }

    private void report(Node node, Problem.Level level, JsonPath at, String message) {
        context.report(node.isDisabled() ? ValidationContext.whileUnused(level) : level, at, message);
    }

    private static boolean isOverridden(Node node, Field field) {
        return field.rule() == ConfettiKeyRule.Rule.OVERRIDDEN
                && Objects.requireNonNull(node.parent())
                        .child(field.overriddenBy())
                        .filter(other -> !other.isDisabled())
                        .map(Node::value)
                        .isPresent();
    }

    private void checkType(Node module, String tag) {
        JsonPath at = module.address().then(tag);
        if (module.value() instanceof MissingModule missing) {
            context.reportAlways(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    at,
                    JsonWriter.quote(missing.type())
                            + " needs a plug-in that is not installed; it is kept, and does nothing");
        }
        module.variant()
                .filter(ModuleVariant::isFromPlugin)
                .ifPresent(variant -> context.reportAlways(
                        Problem.Level.FATAL_IN_CONFETTI,
                        at,
                        "Confetti has no type " + variant.name() + "; use one of its own"));
    }

    private void checkReference(Node reference, String list, int id) {
        JsonPath at = reference.address();
        if (context.reachable.nodeOf(list, id).isPresent()) {
            return;
        }
        String cause =
                "there is no " + context.nameOf(list, id) + " in " + list + "; define it, or remove the reference";
        // Outside the assets are only Confetti's lists of what to load, which Mote has no need of.
        report(
                reference,
                at.steps().getFirst().equals("assets")
                        ? Problem.Level.ERROR
                        : Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                at,
                cause);
    }

    private void checkRange(Node node, double value, String text) {
        Field field = node.unitField();
        if (field == null || (Double.isFinite(value) && value >= (float) field.min() && value <= (float) field.max())) {
            return;
        }
        String subject = field.label().toLowerCase(Locale.ROOT);
        if (Double.isInfinite(value)) {
            context.report(
                    Problem.Level.WARNING,
                    node.address(),
                    subject
                            + " is too large for a 32-bit number and becomes infinite, which leads to NaN; use a"
                            + " smaller one");
        } else if (value < (float) field.min()) {
            context.report(
                    Problem.Level.WARNING,
                    node.address(),
                    subject + " should be at least " + plain(field.min()) + " (found " + text + ")");
        } else if (value > (float) field.max()) {
            context.report(
                    Problem.Level.WARNING,
                    node.address(),
                    subject + " should be at most " + plain(field.max()) + " (found " + text + ")");
        }
    }

    private void checkIdsAreUnique(String list) {
        List<Asset<?>> assets = context.library.list(list);
        Set<Integer> later = new HashSet<>();
        for (int i = assets.size() - 1; i >= 0; i--) {
            if (!later.add(assets.get(i).id())) {
                context.report(
                        Problem.Level.WARNING,
                        AssetLibrary.addressOf(list).then(i).then("id"),
                        "a later entry has the same id, and replaces this one");
            }
        }
    }

    private static String plain(double bound) {
        return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    }
}
