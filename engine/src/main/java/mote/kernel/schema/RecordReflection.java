package mote.kernel.schema;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/**
 * All the reflection on records that the schema needs, with plain data for answers. A browser has no such reflection,
 * so the web player's build asks these questions in advance, and compiles the answers in.
 */
public final class RecordReflection {
    private static final Map<Class<?>, List<Component>> COMPONENTS = new ConcurrentHashMap<>();

    /**
     * A type as it is written in a declaration.
     *
     * @param raw null for a type parameter
     * @param argument its first type argument, if it has any
     */
    public record TypeUse(@Nullable Class<?> raw, @Nullable TypeUse argument, boolean isNullable) {}

    /** What a {@link Property} says. */
    public record Description(String label, String help, String unit, double min, double max, String initial) {
        static final Description NONE =
                new Description("", "", "", Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "");
    }

    /**
     * A record's component, and what its annotations say.
     *
     * @param refersTo null unless it is annotated with {@link RefersTo}
     */
    public record Component(
            String name,
            TypeUse type,
            Description description,
            @Nullable String refersTo,
            ConfettiKeyRule.Rule rule,
            String overriddenBy,
            boolean isInline,
            boolean isMoteOnly,
            boolean isConfettiOnly) {}

    /** An interface that a class implements for one type argument only. */
    public record FixedInterface(Class<?> type, Class<?> argument) {}

    /** How a module's class uses type arguments. */
    public record Generics(boolean hasTypeParameter, List<FixedInterface> fixedInterfaces) {}

    private RecordReflection() {}

    public static List<Component> components(Class<?> record) {
        return COMPONENTS.computeIfAbsent(
                record,
                type -> Stream.of(type.getRecordComponents())
                        .map(RecordReflection::describe)
                        .toList());
    }

    public static Generics generics(Class<?> type) {
        List<FixedInterface> fixed = new ArrayList<>();
        for (Type implemented : type.getGenericInterfaces()) {
            if (implemented instanceof ParameterizedType generic
                    && generic.getRawType() instanceof Class<?> raw
                    && generic.getActualTypeArguments()[0] instanceof Class<?> only) {
                fixed.add(new FixedInterface(raw, only));
            }
        }
        return new Generics(type.getTypeParameters().length > 0, fixed);
    }

    /** Returns what reads a component, by its index. */
    public static Function<Object, @Nullable Object> accessor(Class<?> record, int component) {
        Method accessor = accessible(record.getRecordComponents()[component].getAccessor());
        return instance -> {
            try {
                return accessor.invoke(instance);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot read " + accessor, e);
            }
        };
    }

    /** Returns the canonical constructor. It throws an unchecked exception if it refuses its arguments. */
    public static Function<@Nullable Object[], Object> constructor(Class<?> record) {
        Constructor<?> constructor;
        try {
            constructor = accessible(record.getDeclaredConstructor(Stream.of(record.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new)));
        } catch (NoSuchMethodException e) {
            throw new LinkageError("a record without its canonical constructor", e);
        }
        return arguments -> {
            try {
                return constructor.newInstance(arguments);
            } catch (ReflectiveOperationException e) {
                Throwable cause = e.getCause() == null ? e : e.getCause();
                throw new IllegalArgumentException(cause.getMessage(), cause);
            }
        };
    }

    private static <T extends Executable> T accessible(T member) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException(member.getDeclaringClass().getName()
                    + " must be public, in a package that is exported or opened to mote.engine");
        }
        return member;
    }

    private static Component describe(RecordComponent component) {
        Property property = component.getAnnotation(Property.class);
        RefersTo reference = component.getAnnotation(RefersTo.class);
        ConfettiKeyRule key = component.getAnnotation(ConfettiKeyRule.class);
        return new Component(
                component.getName(),
                useOf(component.getAnnotatedType(), component),
                property == null
                        ? Description.NONE
                        : new Description(
                                property.label(),
                                property.help(),
                                property.unit(),
                                property.min(),
                                property.max(),
                                property.initial()),
                reference == null ? null : reference.value(),
                key == null ? ConfettiKeyRule.Rule.USUAL : key.value(),
                key == null ? "" : key.by(),
                component.isAnnotationPresent(InlineInJson.class),
                component.isAnnotationPresent(MoteOnly.class),
                component.isAnnotationPresent(ConfettiOnly.class));
    }

    private static TypeUse useOf(AnnotatedType annotated, RecordComponent component) {
        Class<?> raw = switch (annotated.getType()) {
            case Class<?> plain -> plain;
            case ParameterizedType generic -> (Class<?>) generic.getRawType();
            case TypeVariable<?> unused -> null;
            default ->
                throw new IllegalArgumentException(
                        component.getDeclaringRecord().getName() + " has a property of unknown type "
                                + annotated.getType());
        };
        return new TypeUse(
                raw,
                annotated instanceof AnnotatedParameterizedType generic
                        ? useOf(generic.getAnnotatedActualTypeArguments()[0], component)
                        : null,
                annotated.isAnnotationPresent(Nullable.class));
    }
}
