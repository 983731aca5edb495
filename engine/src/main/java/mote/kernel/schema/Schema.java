package mote.kernel.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Plugin;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The module types that a program knows: Mote's own, and its plug-ins'. */
public final class Schema {
    private final List<Entry> entries;
    private final Map<ValueType.Family, List<ModuleVariant>> families = new ConcurrentHashMap<>();

    private record Entry(String prefix, Class<?> type) {}

    private Schema(List<Entry> entries) {
        this.entries = entries;
    }

    /** Creates a schema. Each type is a record, or an enum whose constants are modules without properties. */
    public static Schema of(List<Class<?>> types) {
        return new Schema(types.stream().map(type -> new Entry("", type)).toList());
    }

    /**
     * Returns this schema with a plug-in's types added.
     *
     * @throws IllegalArgumentException if one of them cannot be used; the message says why
     */
    public Schema with(Plugin plugin) {
        if (!plugin.vendor().matches("[A-Za-z0-9.-]+")) {
            throw new IllegalArgumentException("the vendor " + JsonWriter.quote(plugin.vendor())
                    + " may hold only letters, digits, dots and dashes");
        }
        List<Entry> more = new ArrayList<>(entries);
        for (Class<?> type : plugin.types()) {
            if (!type.isAnnotationPresent(ModuleType.class)) {
                throw new IllegalArgumentException(type.getName() + " lacks @ModuleType");
            }
            more.add(new Entry(plugin.vendor() + ":", type));
        }
        Schema schema = new Schema(List.copyOf(more));
        plugin.types().forEach(schema::verify);
        return schema;
    }

    /** Returns a family's module types in order of registration. The first is the default. */
    public List<ModuleVariant> variants(ValueType.Family family) {
        return families.computeIfAbsent(family, this::collect);
    }

    /** Finds a module type by name, ignoring letter case. */
    public Optional<ModuleVariant> variantNamed(ValueType.Family family, String name) {
        return variants(family).stream()
                .filter(variant -> variant.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns a module's type, or empty for a {@link MissingModule}. */
    public Optional<ModuleVariant> variantOf(ValueType.Family family, Object module) {
        return variants(family).stream()
                .filter(variant -> variant.describes(module))
                .findFirst();
    }

    /** Returns the root node of a record. */
    public Node root(Record record) {
        return new Node(this, ValueType.Struct.of(record.getClass()), record, false);
    }

    private List<ModuleVariant> collect(ValueType.Family family) {
        List<ModuleVariant> variants = new ArrayList<>();
        for (Entry entry : entries) {
            Class<?> type = entry.type();
            if (!family.type().isAssignableFrom(type) || !matchesArgument(type, family)) {
                continue;
            }
            if (type.isEnum()) {
                for (Object constant : type.getEnumConstants()) {
                    variants.add(new ModuleVariant(ValueType.Choice.nameOf(constant), type, null, constant));
                }
            } else {
                ModuleType annotation = type.getAnnotation(ModuleType.class);
                String name = annotation.name().isEmpty() ? type.getSimpleName() : annotation.name();
                variants.add(new ModuleVariant(
                        entry.prefix() + name,
                        type,
                        RecordReflection.generics(type).hasTypeParameter() ? family.argument() : null,
                        null));
            }
        }
        return List.copyOf(variants);
    }

    private static boolean matchesArgument(Class<?> type, ValueType.Family family) {
        for (RecordReflection.FixedInterface implemented :
                RecordReflection.generics(type).fixedInterfaces()) {
            if (family.type().isAssignableFrom(implemented.type())) {
                return implemented.argument() == family.argument();
            }
        }
        return true;
    }

    /** Finds a plug-in's errors when it is loaded, not when a user first selects the type. */
    private void verify(Class<?> type) {
        List<ModuleVariant> found = new ArrayList<>();
        for (Class<?> open : MissingModule.class.getInterfaces()) {
            List<ValueType.Family> slots = open == Generator.class
                    ? Stream.of(Float.class, Vec3.class, Rgba.class, Rotation.class)
                            .map(value -> new ValueType.Family(open, value))
                            .toList()
                    : List.of(new ValueType.Family(open, null));
            for (ValueType.Family family : open.isAssignableFrom(type) ? slots : List.<ValueType.Family>of()) {
                for (ModuleVariant variant : variants(family)) {
                    if (variant.type() == type) {
                        found.add(variant);
                        if (!variantNamed(family, variant.name()).equals(Optional.of(variant))) {
                            throw new IllegalArgumentException("two types are named " + variant.name());
                        }
                    }
                }
            }
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(type.getName() + " implements no family of module");
        }
        for (Field field : found.getFirst().fields()) {
            if (field.key().equals("type") || field.key().equals("id")) {
                throw new IllegalArgumentException(field + " uses a key that the file format needs");
            }
        }
    }
}
