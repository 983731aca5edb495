package mote.web.compiler;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mote.web.replacement.Replaces;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Redirects every call of a method that has a {@linkplain Replaces replacement}. */
final class CallReplacer implements ClassHolderTransformer {
    /** The receiver of an instance method counts as its first argument. */
    private record Signature(String owner, String name, List<ValueType> arguments) {}

    private final Map<Signature, MethodReference> replacements = new HashMap<>();

    CallReplacer(List<Class<?>> classes) {
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                Replaces replaces = method.getAnnotation(Replaces.class);
                if (replaces != null) {
                    List<ValueType> arguments = Stream.of(method.getParameterTypes())
                            .map(ValueType::parse)
                            .toList();
                    ValueType[] signature = Stream.concat(
                                    arguments.stream(), Stream.of(ValueType.parse(method.getReturnType())))
                            .toArray(ValueType[]::new);
                    replacements.put(
                            new Signature(replaces.value().getName(), method.getName(), arguments),
                            new MethodReference(type.getName(), method.getName(), signature));
                }
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram() && !forward(method, context)) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof InvokeInstruction call) {
                            redirect(call);
                        }
                    }
                }
            }
        }
    }

    /**
     * Makes a replaced method call its replacement too, for the calls that TeaVM adds later, as when it joins strings.
     */
    private boolean forward(MethodHolder method, ClassHolderTransformerContext context) {
        boolean isStatic = method.hasModifier(ElementModifier.STATIC);
        MethodReference replacement = replacementOf(method.getReference(), isStatic);
        if (replacement == null) {
            return false;
        }
        ProgramEmitter out = ProgramEmitter.create(method, context.getHierarchy());
        ValueEmitter[] arguments = new ValueEmitter[replacement.parameterCount()];
        Arrays.setAll(arguments, i -> out.var(isStatic ? i + 1 : i, replacement.parameterType(i)));
        ValueEmitter result = out.invoke(replacement, arguments);
        if (replacement.getReturnType().equals(ValueType.VOID)) {
            out.exit();
        } else {
            result.returnValue();
        }
        return true;
    }

    private @Nullable MethodReference replacementOf(MethodReference method, boolean isStatic) {
        List<ValueType> types = new ArrayList<>(List.of(method.getParameterTypes()));
        if (!isStatic) {
            types.addFirst(ValueType.object(method.getClassName()));
        }
        return replacements.get(new Signature(method.getClassName(), method.getName(), types));
    }

    private void redirect(InvokeInstruction call) {
        MethodReference replacement = replacementOf(call.getMethod(), call.getInstance() == null);
        if (replacement != null) {
            List<Variable> arguments = new ArrayList<>(call.getArguments());
            if (call.getInstance() != null) {
                arguments.addFirst(call.getInstance());
            }
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setMethod(replacement);
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }
}
