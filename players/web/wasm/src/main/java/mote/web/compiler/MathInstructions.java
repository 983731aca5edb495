package mote.web.compiler;

import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContributor;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.MethodReference;

/**
 * Compiles the functions for which WebAssembly has an instruction to that, instead of to a branch or a call of
 * JavaScript.
 */
final class MathInstructions implements WasmGCCodeGenContributor {
    @Override
    public void contribute(WasmGCCodeGenContext context, WasmGCCodeGenRegistry registry) {
        register(registry, "sqrt", double.class, WasmFloatUnaryOperation.SQRT);
        register(registry, "floor", double.class, WasmFloatUnaryOperation.FLOOR);
        register(registry, "ceil", double.class, WasmFloatUnaryOperation.CEIL);
        register(registry, "abs", double.class, WasmFloatUnaryOperation.ABS);
        register(registry, "abs", float.class, WasmFloatUnaryOperation.ABS);
    }

    private static void register(
            WasmGCCodeGenRegistry registry, String name, Class<?> type, WasmFloatUnaryOperation operation) {
        registry.inlineIntrinsics()
                .registerIntrinsic(new MethodReference(Math.class, name, type, type), (call, context, out) -> {
                    context.generate(out, call.getArguments().getFirst());
                    out.floatUnary(type == float.class ? WasmFloatType.FLOAT32 : WasmFloatType.FLOAT64, operation);
                });
    }
}
