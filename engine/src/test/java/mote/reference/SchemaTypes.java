package mote.reference;

import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.Set;
import mote.base.json.Json;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.Field;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.format.RecordToJsonEncoder;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;

/** Collects every record and module family that a file can hold, in the order in which a reader meets them. */
final class SchemaTypes {
    static final Schema SCHEMA = ModuleCatalog.builtIn();
    static final ValueType.Struct ROOT = ValueType.Struct.of(Project.class);

    final Set<ValueType.Struct> records = new LinkedHashSet<>();
    final Set<ValueType.Family> families = new LinkedHashSet<>();

    SchemaTypes() {
        visit(ROOT);
    }

    static Json defaultOf(Field field) {
        return new RecordToJsonEncoder(SCHEMA, true).encode(new DefaultValues(SCHEMA).of(field), field.type());
    }

    static boolean isRequired(Field field) {
        return field.rule() == ConfettiKeyRule.Rule.REQUIRED || field.type() instanceof ValueType.Reference;
    }

    /** Describes a field's range; empty if any value is useful. */
    static String rangeOf(Field field) {
        if (Double.isFinite(field.min())) {
            return plain(field.min()) + (Double.isFinite(field.max()) ? " to " + plain(field.max()) : " or more");
        }
        return Double.isFinite(field.max()) ? "up to " + plain(field.max()) : "";
    }

    private static String plain(double bound) {
        return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    }

    private void visit(ValueType type) {
        switch (type) {
            case ValueType.Maybe(ValueType present) -> visit(present);
            case ValueType.ListOf(ValueType element) -> visit(element);
            case ValueType.Struct struct -> {
                if (records.add(struct)) {
                    struct.fields().forEach(field -> visit(field.type()));
                }
            }
            case ValueType.Family family -> {
                if (families.add(family)) {
                    SCHEMA.variants(family).forEach(variant -> variant.fields().forEach(field -> visit(field.type())));
                }
            }
            case ValueType.Scalar _, ValueType.Choice _, ValueType.Reference _ -> {}
        }
    }
}
