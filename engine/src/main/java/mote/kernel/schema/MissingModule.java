package mote.kernel.schema;

import java.util.List;
import mote.base.json.Json;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.spi.Appearance;
import mote.spi.Attribute;
import mote.spi.Batch;
import mote.spi.Births;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.Emission;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.LinkRule;
import mote.spi.Linkable;
import mote.spi.Linker;
import mote.spi.Links;
import mote.spi.MotionBehavior;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Strand;
import mote.spi.VisualBehavior;

/**
 * A module from a plug-in that is not installed. It fits any family, does nothing, and is saved as it was read.
 *
 * @param properties all keys except {@code type}
 */
public record MissingModule(String type, Json.Members properties)
        implements ForceField,
                MotionBehavior,
                VisualBehavior,
                Generator<Object>,
                SpawnShape,
                EmissionPattern,
                Linker,
                LinkRule,
                RibbonGenerator {

    @Override
    public NoOpKernel compile(Setup setup) {
        return new NoOpKernel();
    }

    @Override
    public NoOpKernel compile(Setup setup, Attribute<Object> attribute) {
        return new NoOpKernel();
    }

    @Override
    public List<LinkRule> connectionRules() {
        return List.of();
    }

    @Override
    public List<LinkRule> validationRules() {
        return List.of();
    }

    /** A kernel that outputs zeros, spawns and links nothing, forbids no link, and leaves a ribbon straight. */
    public static final class NoOpKernel
            implements ForceField.Kernel,
                    MotionBehavior.Kernel,
                    VisualBehavior.Kernel,
                    Generator.Kernel,
                    SpawnShape.Kernel,
                    EmissionPattern.Kernel,
                    Linker.Kernel,
                    LinkRule.Kernel,
                    RibbonGenerator.Kernel {
        @Override
        public void accelerate(Bodies bodies, Column acceleration) {
            clear(bodies, acceleration);
        }

        @Override
        public void offset(Bodies bodies, Column offset) {
            clear(bodies, offset);
        }

        @Override
        public void apply(Appearance particles) {}

        @Override
        public void generate(Births births, Column values) {
            clear(births, values);
        }

        @Override
        public void place(Births births, Column position, Column normal) {
            clear(births, position);
            clear(births, normal);
        }

        @Override
        public void emit(Emission emission) {}

        @Override
        public void link(Links links) {}

        @Override
        public boolean passes(Linkable particles, int from, int to) {
            return true;
        }

        @Override
        public void shape(Strand strand, Column points) {
            for (int component = 0; component < 3; component++) {
                for (int i = strand.start(); i < strand.end(); i++) {
                    points.lane(component)[i] =
                            FloatMath.mix(strand.from(component), strand.to(component), strand.along(i));
                }
            }
        }

        private static void clear(Batch batch, Column column) {
            ColumnMath.fill(column, batch.start(), batch.end(), 0);
        }
    }
}
