package mote.model.project;

import mote.kernel.curve.Gradient;
import mote.spi.Property;

/** A point light on each particle, or on some of them. */
public record ParticleLight(
        @Property(
                label = "Colour",
                help = "The light's colour. The particle's opacity fades it.",
                initial = "[1, 1, 1]")
        Gradient.Rgb color,

        @Property(label = "Use particle colour", help = "Multiply that by the particle's colour.", initial = "true")
        boolean usesParticleColor,

        @Property(
                help = "Multiplies its brightness. A metre away it gives half as much light as at its centre.",
                min = 0,
                initial = "1")
        float intensity,

        @Property(help = "The distance at which it has faded out.", unit = "m", min = 0, initial = "5")
        float range,

        @Property(
                help = "The fraction of the particles that have one. A frame keeps the 16 that matter most.",
                min = 0,
                max = 1,
                initial = "1")
        float ratio) {}
