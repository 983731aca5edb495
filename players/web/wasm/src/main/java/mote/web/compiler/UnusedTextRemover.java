package mote.web.compiler;

import mote.spi.ModuleType;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;

/**
 * Drops text that only a debugger or the editor would show: the {@code toString} that javac gives records, JOML's, and
 * modules' help and formulas.
 */
final class UnusedTextRemover implements ClassHolderTransformer {
    private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String record = Record.class.getName();
        MethodHolder toString = type.getMethod(TO_STRING);
        // The one that javac writes is final.
        if (toString != null
                && (type.getName().equals(record)
                        || type.getName().startsWith("org.joml.")
                        || (record.equals(type.getParent()) && toString.hasModifier(ElementModifier.FINAL)))) {
            type.removeMethod(toString);
        }
        AnnotationHolder module = type.getAnnotations().get(ModuleType.class.getName());
        if (module != null) {
            module.getValues().put("help", new AnnotationValue(""));
            module.getValues().put("formula", new AnnotationValue(""));
        }
    }
}
