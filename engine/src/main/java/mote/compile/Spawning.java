package mote.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mote.generator.Constant;
import mote.generator.Product;
import mote.math.Attributes;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Spawner;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.SpawnShape;
import org.jspecify.annotations.Nullable;

/** A compiled spawner. It has a shape or a position generator, and whichever it lacks is null. */
public record Spawning(
        SpawnShape.@Nullable Kernel shape,
        Generator.@Nullable Kernel position,
        Generator.Kernel color,
        Generator.Kernel rotation,
        Generator.Kernel scale,
        Generator.Kernel velocity,
        Generator.Kernel spin,
        Generator.Kernel phase,
        Generator.Kernel lifetime,
        boolean hasPhase) {

    /** The slots' numbers are part of their seeds. */
    static Spawning of(Asset<Spawner> asset, Dialect dialect, Needs needs) {
        Spawner spawner = asset.value();
        Slots slots = new Slots(Integer.toUnsignedLong(asset.id()), needs);
        SpawnShape shape = spawner.spawnShape();
        return new Spawning(
                shape == null ? null : shape.compile(needs.setup(1, seed -> List.of(slots.spawnerId(), seed, 1L))),
                shape == null ? slots.compile(1, spawner.positionAttributeGenerator(), Attributes.VECTOR) : null,
                slots.compile(0, spawner.colorAttributeGenerator(), Attributes.COLOR),
                slots.compile(
                        2,
                        spawner.rotationAttributeGenerator(),
                        dialect == Dialect.MOTE ? Attributes.ANGLES : Attributes.ROTATION),
                slots.compile(3, spawner.scaleAttributeGenerator(), Attributes.VECTOR),
                slots.compile(4, spawner.linearVelocityAttributeGenerator(), Attributes.VECTOR),
                slots.compile(5, spawner.angularVelocityAttributeGenerator(), Attributes.VECTOR),
                slots.compile(6, spawner.phaseAttributeGenerator(), Attributes.NUMBER),
                slots.compile(7, spawner.lifetimeAttributeGenerator(), Attributes.NUMBER),
                !asset.bindings().isEmpty()
                        || !spawner.phaseAttributeGenerator().equals(new Constant<>(0f)));
    }

    private record Slots(long spawnerId, Needs needs) {
        /** Confetti gives every generator nested in a slot the same seed. */
        <V> Generator.Kernel compile(int slot, Generator<V> generator, Attribute<V> attribute) {
            List<Long> words = new ArrayList<>(List.of(spawnerId, (long) slot));
            leadingSeed(generator, attribute).ifPresent(seed -> words.add(1, seed));
            return generator.compile(needs.setup(slot, _ -> words), attribute);
        }

        /** The seed of the first generator in the nest, if that one is random: found by seeing what it asks for. */
        private <V> Optional<Long> leadingSeed(Generator<V> generator, Attribute<V> attribute) {
            if (generator instanceof Product<V> product) {
                return leadingSeed(product.base(), attribute);
            }
            Needs probe = needs.blank();
            generator.compile(probe.setup(0, List::of), attribute);
            return probe.streams().stream()
                    .findFirst()
                    .map(stream -> stream.words().getFirst());
        }
    }
}
