package mote.web.compiler;

import org.jspecify.annotations.Nullable;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyNode;
import org.teavm.dependency.MethodDependency;
import org.teavm.interop.Export;
import org.teavm.model.ValueType;

/**
 * Tells TeaVM that whatever one exported function returns may be passed to another. It compiles only the methods of the
 * objects that it sees arrive at a call, and cannot see through JavaScript.
 */
final class HandleTypes extends AbstractDependencyListener {
    private @Nullable DependencyNode handles;

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency method) {
        if (method.isMissing()
                || method.getMethod().getAnnotations().get(Export.class.getName()) == null
                || !method.getReference().getClassName().startsWith("mote.")) {
            return;
        }
        if (handles == null) {
            handles = agent.createNode();
        }
        if (method.getReference().getReturnType() instanceof ValueType.Object) {
            method.getResult().connect(handles);
        }
        for (int i = 0; i < method.getReference().parameterCount(); i++) {
            if (method.getReference().parameterType(i) instanceof ValueType.Object) {
                handles.connect(method.getVariable(i + 1));
            }
        }
    }
}
