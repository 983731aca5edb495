package mote.web.compiler;

import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import mote.kernel.schema.RecordReflection;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.Project;
import mote.web.replacement.RecordTable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ChooseEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Writes the bodies of {@link RecordTable}'s native methods, for every type that a file can hold. */
final class RecordTableWriter implements ClassHolderTransformer {
    private final Schema schema;
    private final Set<ValueType> visited = new HashSet<>();

    /** Records, and the enums whose constants are modules. */
    private final List<Class<?>> types = new ArrayList<>();

    RecordTableWriter(Schema schema) {
        this.schema = schema;
        visit(ValueType.Struct.of(Project.class));
        types.sort(Comparator.comparing(Class::getName));
    }

    @Override
    public void transformClass(ClassHolder table, ClassHolderTransformerContext context) {
        if (!table.getName().equals(RecordTable.class.getName())) {
            return;
        }
        for (MethodHolder method : table.getMethods()) {
            if (method.getModifiers().remove(ElementModifier.NATIVE)) {
                ProgramEmitter out = ProgramEmitter.create(method, context.getHierarchy());
                switch (method.getName()) {
                    case "types" -> constant(out, types).returnValue();
                    case "componentsOf" ->
                        byType(out, type -> constant(out, components(type)).returnValue());
                    case "genericsOf" ->
                        byType(
                                out,
                                type -> constant(out, RecordReflection.generics(type))
                                        .returnValue());
                    case "read" -> byType(out, type -> read(out, type));
                    case "create" -> byType(out, type -> create(out, type));
                    default -> throw new IllegalStateException("nothing writes " + method.getReference());
                }
            }
        }
    }

    private void visit(ValueType type) {
        if (!visited.add(type)) {
            return;
        }
        switch (type) {
            case ValueType.ListOf list -> visit(list.element());
            case ValueType.Maybe maybe -> visit(maybe.present());
            case ValueType.Family family ->
                schema.variants(family).forEach(variant -> {
                    add(variant.type());
                    variant.struct().ifPresent(this::visit);
                });
            case ValueType.Struct struct -> {
                add(struct.type());
                struct.fields().forEach(field -> visit(field.type()));
            }
            default -> {}
        }
    }

    private void add(Class<?> type) {
        if (!types.contains(type)) {
            types.add(type);
        }
    }

    /** Switches on the first argument. Each case returns. */
    private void byType(ProgramEmitter out, Consumer<Class<?>> body) {
        ChooseEmitter cases = out.choice(out.var(1, int.class));
        for (Class<?> type : types) {
            cases.option(types.indexOf(type), () -> body.accept(type));
        }
        cases.otherwise(() -> {});
        returnNull(out);
    }

    private static void read(ProgramEmitter out, Class<?> type) {
        if (type.isRecord()) {
            ValueEmitter record = out.var(3, Object.class).cast(type);
            ChooseEmitter cases = out.choice(out.var(2, int.class));
            int index = 0;
            for (RecordComponent component : type.getRecordComponents()) {
                cases.option(index++, () -> {
                    ValueEmitter value = record.invokeSpecial(component.getName(), component.getType());
                    (component.getType().isPrimitive() ? value.box() : value).returnValue();
                });
            }
            cases.otherwise(() -> {});
        }
        returnNull(out);
    }

    private static void create(ProgramEmitter out, Class<?> type) {
        if (!type.isRecord()) {
            returnNull(out);
            return;
        }
        RecordComponent[] components = type.getRecordComponents();
        ValueEmitter[] arguments = new ValueEmitter[components.length];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> wanted = components[i].getType();
            ValueEmitter boxed = out.var(2, Object[].class)
                    .getElement(i)
                    .cast(MethodType.methodType(wanted).wrap().returnType());
            arguments[i] = wanted.isPrimitive() ? boxed.invokeSpecial(wanted.getName() + "Value", wanted) : boxed;
        }
        out.construct(type, arguments).returnValue();
    }

    private static void returnNull(ProgramEmitter out) {
        out.constantNull(Object.class).returnValue();
    }

    private static List<RecordReflection.Component> components(Class<?> type) {
        return type.isRecord() ? RecordReflection.components(type) : List.of();
    }

    /** Emits an expression that makes a copy of some plain data. */
    private static ValueEmitter constant(ProgramEmitter out, Object value) {
        return switch (value) {
            case String text -> out.constant(text);
            case Double number -> out.constant((double) number);
            case Boolean flag -> out.var(out.constant(flag ? 1 : 0).getVariable(), boolean.class);
            case Class<?> type -> out.constant(type);
            case Enum<?> option -> out.getField(option.getDeclaringClass(), option.name(), option.getDeclaringClass());
            case List<?> items -> {
                ValueEmitter array = out.constructArray(Object.class, items.size());
                for (int i = 0; i < items.size(); i++) {
                    array.setElement(i, constant(out, items.get(i)));
                }
                yield out.invoke(Arrays.class, "asList", List.class, array);
            }
            default -> record(out, value);
        };
    }

    private static ValueEmitter record(ProgramEmitter out, Object record) {
        RecordComponent[] components = record.getClass().getRecordComponents();
        ValueEmitter[] arguments = new ValueEmitter[components.length];
        for (int i = 0; i < arguments.length; i++) {
            // Only the editor shows help.
            Object value = components[i].getName().equals("help")
                    ? ""
                    : RecordReflection.accessor(record.getClass(), i).apply(record);
            Class<?> type = components[i].getType();
            arguments[i] = value == null
                    ? out.constantNull(type)
                    : out.var(constant(out, value).getVariable(), type);
        }
        return out.construct(record.getClass(), arguments);
    }
}
