package mote.model.project;

import mote.kernel.schema.ConfettiOnly;
import mote.kernel.schema.JsonKey;
import mote.spi.Generator;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What a particle is born with. */
public record Spawner(
        @Property(
                label = "Colour",
                help = "Its colour and opacity.",
                initial = "{type: 'Constant', value: [1, 1, 1, 1]}")
        Generator<Rgba> colorAttributeGenerator,

        @JsonKey(JsonKey.Rule.ABSENT_IF_NULL)
        @Property(label = "Shape", help = "A shape to be born on, which takes the place of the position.")
        @Nullable
        SpawnShape spawnShape,

        @JsonKey(value = JsonKey.Rule.OVERRIDDEN, by = "spawnShape")
        @Property(label = "Position", help = "Where it is born, relative to the emitter.", unit = "m")
        Generator<Vec3> positionAttributeGenerator,

        @Property(label = "Rotation", help = "Which way it faces. A sprite uses only Z.", unit = "°")
        Generator<Rotation> rotationAttributeGenerator,

        @Property(
                label = "Size",
                help = "Its width, height and depth.",
                unit = "m",
                initial = "{type: 'Constant', value: [0.2, 0.2, 0.2]}")
        Generator<Vec3> scaleAttributeGenerator,

        @Property(
                label = "Velocity",
                help = "How fast it moves, and which way.",
                unit = "m/s",
                initial = "{type: 'Constant', value: [0, 2, 0]}")
        Generator<Vec3> linearVelocityAttributeGenerator,

        @Property(label = "Spin", help = "How fast it turns. A sprite uses only Z.", unit = "rad/s")
        Generator<Vec3> angularVelocityAttributeGenerator,

        @Property(label = "Phase", help = "A number of its own that shifts flickers, palettes and sprite frames.")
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
                label = "Longest lifetime",
                help = "What Confetti sizes its memory by. It limits no particle's life.",
                unit = "s",
                min = 0,
                initial = "2")
        float maximumParticleLifetime) {}
