package mote.simulation.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mote.base.math.AttributeTypes;
import mote.model.project.Asset;
import mote.model.project.DialectRules;
import mote.model.project.Spawner;
import mote.module.generator.Constant;
import mote.module.generator.ProductGenerator;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.SpawnShape;
import org.jspecify.annotations.Nullable;

/** A compiled spawner. It has a shape or a position generator, and whichever it lacks is null. */
public record CompiledSpawner(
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
    static CompiledSpawner of(
            Asset<Spawner> asset, @Nullable SpawnShape shape, DialectRules rules, KernelResources resources) {
        Spawner spawner = asset.value();
        Slots slots = new Slots(Integer.toUnsignedLong(asset.id()), resources);
        return new CompiledSpawner(
                shape == null ? null : shape.compile(resources.setup(1, seed -> List.of(slots.spawnerId(), seed, 1L))),
                shape == null ? slots.compile(1, spawner.positionAttributeGenerator(), AttributeTypes.VECTOR) : null,
                slots.compile(0, spawner.colorAttributeGenerator(), AttributeTypes.COLOR),
                slots.compile(2, spawner.rotationAttributeGenerator(), rules.rotationAttribute()),
                slots.compile(3, spawner.scaleAttributeGenerator(), AttributeTypes.VECTOR),
                slots.compile(4, spawner.linearVelocityAttributeGenerator(), AttributeTypes.VECTOR),
                slots.compile(5, spawner.angularVelocityAttributeGenerator(), AttributeTypes.VECTOR),
                slots.compile(6, spawner.phaseAttributeGenerator(), AttributeTypes.NUMBER),
                slots.compile(7, spawner.lifetimeAttributeGenerator(), AttributeTypes.NUMBER),
                !asset.bindings().isEmpty()
                        || !spawner.phaseAttributeGenerator().equals(new Constant<>(0f)));
    }

    private record Slots(long spawnerId, KernelResources resources) {
        /** Confetti gives every generator nested in a slot the same seed. */
        <V> Generator.Kernel compile(int slot, Generator<V> generator, Attribute<V> attribute) {
            List<Long> words = new ArrayList<>(List.of(spawnerId, (long) slot));
            leadingSeed(generator, attribute).ifPresent(seed -> words.add(1, seed));
            return generator.compile(resources.setup(slot, requested -> words), attribute);
        }

        /**
         * Returns the seed of the innermost base generator, if that is random. It is found by compiling the generator
         * and seeing which stream it requests.
         */
        private <V> Optional<Long> leadingSeed(Generator<V> generator, Attribute<V> attribute) {
            if (generator instanceof ProductGenerator<V> product) {
                return leadingSeed(product.base(), attribute);
            }
            KernelResources probe = resources.newProbe();
            generator.compile(probe.setup(0, List::of), attribute);
            return probe.streams().stream()
                    .findFirst()
                    .map(stream -> stream.words().getFirst());
        }
    }
}
