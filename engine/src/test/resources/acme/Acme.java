package acme;

import mote.spi.Attribute;
import mote.spi.Batch;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.LinkRule;
import mote.spi.Linker;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Plugin;
import mote.spi.Property;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import java.util.List;
import java.util.function.IntConsumer;
import mote.spi.*;

/** One type for each family of module. */
public final class Acme implements Plugin {
    @Override
    public String vendor() {
        return "acme";
    }

    @Override
    public List<Class<? extends Record>> types() {
        return List.of(
                Lift.class, Shift.class, Tint.class, Counting.class, Row.class,
                Volley.class, Star.class, Even.class, Sag.class);
    }

    @ModuleType(help = "Pushes upward.")
    public record Lift(float strength) implements ForceField {
        @Override
        public Kernel compile(Setup setup) {
            return (bodies, acceleration) -> each(bodies, i -> acceleration.set(i, 0, strength, 0));
        }
    }

    @ModuleType(help = "Shows particles to one side.")
    public record Shift(@Property(help = "How far.", initial = "[7, 0, 0]") Vec3 by) implements MotionBehavior {
        @Override
        public Kernel compile(Setup setup) {
            return (bodies, offset) -> each(bodies, i -> offset.set(i, by.x(), by.y(), by.z()));
        }
    }

    @ModuleType(help = "Dims the green.")
    public record Tint(float green) implements VisualBehavior {
        @Override
        public Kernel compile(Setup setup) {
            return particles -> each(particles, i -> particles.color().y()[i] = particles.initialColor().y()[i] * green);
        }
    }

    @ModuleType(help = "1, 2, 3 and so on.")
    public record Counting() implements Generator<Float> {
        @Override
        public Kernel compile(Setup setup, Attribute<Float> attribute) {
            return (births, values) -> each(births, i -> values.x()[i] = births.ordinal(i) + 1);
        }
    }

    @ModuleType(help = "A line along Z.")
    public record Row(float spacing) implements SpawnShape {
        @Override
        public Kernel compile(Setup setup) {
            return (births, position, normal) -> each(births, i -> {
                position.set(i, 0, 0, births.ordinal(i) * spacing);
                normal.set(i, 0, 1, 0);
            });
        }
    }

    @ModuleType(help = "One burst.")
    public record Volley(int count) implements EmissionPattern {
        @Override
        public Kernel compile(Setup setup) {
            int left = setup.memory(count);
            return emission -> {
                emission.bear((long) emission.recall(left), 0, 0);
                emission.remember(left, 0);
            };
        }
    }

    @ModuleType(help = "Joins all to the first.")
    public record Star(List<LinkRule> connectionRules, List<LinkRule> validationRules) implements Linker {
        @Override
        public Kernel compile(Setup setup) {
            return links -> {
                for (int i = 1; i < links.count(); i++) {
                    if (links.eligible(i, 0)) {
                        links.link(i, 0);
                    }
                }
            };
        }
    }

    @ModuleType(help = "Only from particles with even ids.")
    public record Even() implements LinkRule {
        @Override
        public Kernel compile(Setup setup) {
            return (particles, from, to) -> particles.id(from) % 2 == 0;
        }
    }

    @ModuleType(help = "Hangs below its start.")
    public record Sag(float depth) implements RibbonGenerator {
        @Override
        public Kernel compile(Setup setup) {
            return (strand, points) ->
                    each(strand, i -> points.set(i, strand.from(0), strand.from(1) - depth, strand.from(2)));
        }
    }

    private static void each(Batch batch, IntConsumer action) {
        for (int i = batch.start(); i < batch.end(); i++) {
            action.accept(i);
        }
    }
}
