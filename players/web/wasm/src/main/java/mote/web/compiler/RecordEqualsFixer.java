package mote.web.compiler;

import java.util.Objects;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Writes the {@code equals} that javac gives a record. TeaVM's takes 0 to equal −0, and NaN not to equal itself. */
final class RecordEqualsFixer implements ClassHolderTransformer {
    private static final MethodDescriptor EQUALS = new MethodDescriptor("equals", Object.class, boolean.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        MethodHolder equals = type.getMethod(EQUALS);
        // The one that javac writes is final.
        if (!Record.class.getName().equals(type.getParent())
                || equals == null
                || !equals.hasModifier(ElementModifier.FINAL)) {
            return;
        }
        ProgramEmitter out = ProgramEmitter.create(equals, context.getHierarchy());
        ValueType record = ValueType.object(type.getName());
        ValueEmitter self = out.var(0, record);
        ValueEmitter argument = out.var(1, Object.class);
        out.when(self.isSame(argument)).thenDo(() -> out.constant(1).returnValue());
        out.when(argument.instanceOf(record).isFalse())
                .thenDo(() -> out.constant(0).returnValue());
        ValueEmitter other = argument.cast(record);
        for (FieldHolder field : type.getFields()) {
            if (!field.hasModifier(ElementModifier.STATIC)) {
                out.when(differ(
                                out,
                                self.getField(field.getName(), field.getType()),
                                other.getField(field.getName(), field.getType())))
                        .thenDo(() -> out.constant(0).returnValue());
            }
        }
        out.constant(1).returnValue();
    }

    private static ConditionEmitter differ(ProgramEmitter out, ValueEmitter a, ValueEmitter b) {
        if (!(a.getType() instanceof ValueType.Primitive primitive)) {
            return out.invoke(
                            Objects.class,
                            "equals",
                            boolean.class,
                            out.var(a.getVariable(), Object.class),
                            out.var(b.getVariable(), Object.class))
                    .isFalse();
        }
        return switch (primitive.getKind()) {
            case FLOAT -> out.invoke(Float.class, "compare", int.class, a, b).isTrue();
            case DOUBLE -> out.invoke(Double.class, "compare", int.class, a, b).isTrue();
            case LONG -> out.invoke(Long.class, "compare", int.class, a, b).isTrue();
            default -> out.var(a.getVariable(), int.class).isNotEqualTo(out.var(b.getVariable(), int.class));
        };
    }
}
