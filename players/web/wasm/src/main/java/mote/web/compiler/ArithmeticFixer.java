package mote.web.compiler;

import mote.web.replacement.JdkMath;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Corrects two operators on floats and doubles. TeaVM compiles −x as 0 − x, which gives 0 for −0, and rounds in %. */
final class ArithmeticFixer implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof NegateInstruction negation && isReal(negation.getOperandType())) {
                            replace(negation, method.getProgram().createVariable());
                        } else if (instruction instanceof BinaryInstruction binary
                                && binary.getOperation() == BinaryOperation.MODULO
                                && isReal(binary.getOperandType())) {
                            replace(binary);
                        }
                    }
                }
            }
        }
    }

    private static boolean isReal(NumericOperandType type) {
        return type == NumericOperandType.FLOAT || type == NumericOperandType.DOUBLE;
    }

    private static void replace(BinaryInstruction remainder) {
        Class<?> type = remainder.getOperandType() == NumericOperandType.FLOAT ? float.class : double.class;
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(JdkMath.class, "remainder", type, type, type));
        call.setArguments(remainder.getFirstOperand(), remainder.getSecondOperand());
        call.setReceiver(remainder.getReceiver());
        remainder.replace(call);
    }

    private static void replace(NegateInstruction negation, Variable minusOne) {
        if (negation.getOperandType() == NumericOperandType.FLOAT) {
            FloatConstantInstruction constant = new FloatConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(minusOne);
            negation.insertPrevious(constant);
        } else {
            DoubleConstantInstruction constant = new DoubleConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(minusOne);
            negation.insertPrevious(constant);
        }
        BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, negation.getOperandType());
        product.setFirstOperand(negation.getOperand());
        product.setSecondOperand(minusOne);
        product.setReceiver(negation.getReceiver());
        negation.replace(product);
    }
}
