package mote.model.project;

import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.Generator;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The initial values of new particles. */
public record Spawner(
        @Property(
                label = "Colour",
                help = "Its colour and opacity.",
                initial = "{type: 'Constant', value: [1, 1, 1, 1]}")
        Generator<Rgba> colorAttributeGenerator,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(label = "Shape", help = "A shape to spawn on, which replaces the position.")
        @Nullable
        SpawnShape spawnShape,

        @ConfettiKeyRule(value = ConfettiKeyRule.Rule.OVERRIDDEN, by = "spawnShape")
        @Property(label = "Position", help = "Where it is spawned, relative to the emitter.", unit = "m")
        Generator<Vec3> positionAttributeGenerator,

        @Property(label = "Rotation", help = "Its initial rotation. A sprite uses only Z.", unit = "°")
        Generator<Rotation> rotationAttributeGenerator,

        @Property(
                label = "Size",
                help = "Its width, height and depth.",
                unit = "m",
                initial = "{type: 'Constant', value: [0.2, 0.2, 0.2]}")
        Generator<Vec3> scaleAttributeGenerator,

        @Property(
                label = "Velocity",
                help = "Its initial speed and direction.",
                unit = "m/s",
                initial = "{type: 'Constant', value: [0, 2, 0]}")
        Generator<Vec3> linearVelocityAttributeGenerator,

        @Property(label = "Spin", help = "How fast it rotates. A sprite uses only Z.", unit = "rad/s")
        Generator<Vec3> angularVelocityAttributeGenerator,

        @Property(label = "Phase", help = "A per-particle number that offsets flickers, palettes and sprite frames.")
        Generator<Float> phaseAttributeGenerator,

        @Property(
                label = "Lifetime",
                help = "How long it lives.",
                unit = "s",
                min = 0,
                initial = "{type: 'Constant', value: 2}")
        Generator<Float> lifetimeAttributeGenerator,

        @ConfettiOnly
        @Property(
                label = "Max lifetime",
                help = "Confetti reserves memory by this. It does not limit any particle's lifetime.",
                unit = "s",
                min = 0,
                initial = "2")
        float maximumParticleLifetime) {}
