package mote.validation;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import mote.json.Address;
import mote.json.Json;
import mote.json.JsonWriter;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Library;
import mote.schema.Field;
import mote.schema.Key;
import mote.schema.MissingModule;
import mote.schema.Node;
import mote.schema.ValueType;
import mote.schema.Variant;

/** The checks that the schema drives: ranges, references, and each record's own. */
final class ValueChecks {
    private final Inspection inspection;

    ValueChecks(Inspection inspection) {
        this.inspection = inspection;
    }

    void run() {
        visit(inspection.root);
        for (Field list : ValueType.Struct.of(Library.class).fields()) {
            checkIdsAreUnique(list.key());
        }
    }

    private void visit(Node node) {
        Object value = node.value();
        Field field = node.field();
        if (value == null || (field != null && isOverridden(node, field))) {
            return;
        }
        if (value instanceof Checked checked) {
            checked.check(new Findings(
                    node.address(),
                    problem -> inspection.report(problem.level(), problem.address(), problem.message())));
        }
        if (node.presentType() instanceof ValueType.Family family) {
            checkType(node, family.tag());
        } else if (node.presentType() instanceof ValueType.Reference(String list)) {
            checkReference(node.address(), list, (Integer) value);
        } else if (value instanceof Float number) {
            checkRange(node, number, Json.Numeral.of(number).digits());
        } else if (value instanceof Integer count) {
            checkRange(node, (double) Integer.toUnsignedLong(count), Integer.toUnsignedString(count));
        }
        node.children().forEach(this::visit);
    }

    private static boolean isOverridden(Node node, Field field) {
        return field.rule() == Key.Rule.OVERRIDDEN
                && Objects.requireNonNull(node.parent())
                        .child(field.overriddenBy())
                        .map(Node::value)
                        .isPresent();
    }

    private void checkType(Node module, String tag) {
        Address at = module.address().then(tag);
        if (module.value() instanceof MissingModule missing) {
            inspection.reportAlways(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    at,
                    JsonWriter.quote(missing.type())
                            + " needs a plug-in that is not installed; it is kept, and does nothing");
        }
        module.variant()
                .filter(Variant::isFromPlugin)
                .ifPresent(variant -> inspection.reportAlways(
                        Problem.Level.FATAL_IN_CONFETTI,
                        at,
                        "Confetti has no type " + variant.name() + "; use one of its own"));
    }

    private void checkReference(Address at, String list, int id) {
        if (inspection.usage.nodeOf(list, id).isPresent()) {
            return;
        }
        String cause =
                "there is no " + inspection.nameOf(list, id) + " in " + list + "; define it, or remove the reference";
        // Outside the assets are only Confetti's lists of what to load, which Mote has no need of.
        inspection.report(
                at.steps().getFirst().equals("assets")
                        ? Problem.Level.ERROR
                        : Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                at,
                cause);
    }

    private void checkRange(Node node, double value, String spelt) {
        Field field = node.measure();
        if (field == null || (Double.isFinite(value) && value >= (float) field.min() && value <= (float) field.max())) {
            return;
        }
        String subject = field.label().toLowerCase(Locale.ROOT);
        if (Double.isInfinite(value)) {
            inspection.report(
                    Problem.Level.WARNING,
                    node.address(),
                    subject
                            + " is too large for a 32-bit number and becomes infinite, which leads to NaN; use a"
                            + " smaller one");
        } else if (value < (float) field.min()) {
            inspection.report(
                    Problem.Level.WARNING,
                    node.address(),
                    subject + " should be at least " + plain(field.min()) + " (found " + spelt + ")");
        } else if (value > (float) field.max()) {
            inspection.report(
                    Problem.Level.WARNING,
                    node.address(),
                    subject + " should be at most " + plain(field.max()) + " (found " + spelt + ")");
        }
    }

    private void checkIdsAreUnique(String list) {
        List<Asset<?>> assets = inspection.library.list(list);
        Set<Integer> later = new HashSet<>();
        for (int i = assets.size() - 1; i >= 0; i--) {
            if (!later.add(assets.get(i).id())) {
                inspection.report(
                        Problem.Level.WARNING,
                        Library.addressOf(list).then(i).then("id"),
                        "a later entry has the same id, and takes this one's place");
            }
        }
    }

    private static String plain(double bound) {
        return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    }
}
