package mote.interop.confetti.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import org.junit.jupiter.api.Test;

class RulingsTest {
    private final Schema schema = ModuleCatalog.builtIn();
    private final Set<ValueType> seen = new HashSet<>();
    private final Set<String> ruled = new TreeSet<>();
    private final Set<String> unruled = new TreeSet<>();

    @Test
    void everyTypeAndEveryKeyOfMotesOwnHasARuling() {
        visit(ValueType.Struct.of(Project.class));

        assertThat(unruled).as("rule on these in TypeRulings or KeyRulings").isEmpty();
        assertThat(ruled)
                .contains(
                        "Emitter.simulation",
                        "Emitter.wrap",
                        "Drag.wind",
                        "Scenery",
                        "Project.plane",
                        "Project.budget",
                        "CurlNoise");
    }

    private void visit(ValueType type) {
        if (!seen.add(type)) {
            return;
        }
        switch (type) {
            case ValueType.Maybe(ValueType present) -> visit(present);
            case ValueType.ListOf(ValueType element) -> visit(element);
            case ValueType.Family family ->
                schema.variants(family).forEach(variant -> {
                    (ModuleSupport.of(family, variant).isPresent() ? ruled : unruled)
                            .add(variant.type().getSimpleName());
                    variant.struct().ifPresent(this::visit);
                });
            case ValueType.Struct struct ->
                struct.fields().forEach(field -> {
                    if (PropertySupport.needsOne(struct.type(), field)) {
                        (PropertySupport.of(field).isPresent() ? ruled : unruled).add(field.toString());
                    }
                    visit(field.type());
                });
            default -> {}
        }
    }
}
