package mote.testing;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import org.jspecify.annotations.Nullable;

/** Generates random projects from the schema alone: well formed, and otherwise meaningless. */
public final class RandomProjects {
    /** Below this depth lists are empty and modules take their defaults, which ends recursive types. */
    private static final int MAX_DEPTH = 9;

    private static final List<String> TEXTS = List.of("", "plain", "a \"quoted\"\\ line\n", "fumée ✨");

    private final Schema schema = ModuleCatalog.builtIn();
    private final SplittableRandom random;

    private RandomProjects(long seed) {
        random = new SplittableRandom(seed);
    }

    public static Project project(long seed) {
        return (Project) new RandomProjects(seed).generate(ValueType.Struct.of(Project.class), 0);
    }

    private @Nullable Object generate(ValueType type, int depth) {
        return switch (type) {
            case ValueType.Maybe(ValueType present) ->
                depth > MAX_DEPTH || random.nextBoolean() ? null : generate(present, depth);
            case ValueType.ListOf(ValueType element) ->
                Stream.generate(() -> generate(element, depth + 1))
                        .limit(depth > MAX_DEPTH ? 0 : random.nextInt(4))
                        .toList();
            case ValueType.Choice choice -> oneOf(choice.options());
            case ValueType.Reference _ -> random.nextInt();
            case ValueType.Struct struct ->
                struct.create(
                        struct.fields().stream()
                                .map(field -> generate(field.type(), depth + 1))
                                .toList(),
                        UnmappedJson.NONE);
            case ValueType.Family family -> {
                ModuleVariant variant = oneOf(schema.variants(family));
                yield depth > MAX_DEPTH || variant.constant() != null
                        ? new DefaultValues(schema).of(variant)
                        : generate(variant.struct().orElseThrow(), depth);
            }
            case ValueType.Scalar scalar ->
                switch (scalar) {
                    case NUMBER -> (Object) number();
                    case COUNT -> (Object) random.nextInt();
                    case SEED -> (Object) random.nextLong();
                    case FLAG -> (Object) random.nextBoolean();
                    case TEXT -> oneOf(TEXTS);
                    case OPAQUE -> Json.Members.EMPTY.with(oneOf(TEXTS), Json.Numeral.of(number()));
                };
        };
    }

    private float number() {
        float anyBits = Float.intBitsToFloat(random.nextInt());
        return oneOf(List.of(Float.isNaN(anyBits) ? Float.POSITIVE_INFINITY : anyBits, random.nextFloat(), -0f, 3f));
    }

    private <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
