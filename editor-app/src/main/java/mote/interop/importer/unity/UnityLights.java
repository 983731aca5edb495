package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.Map;
import java.util.Optional;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.source.Fields;
import mote.kernel.curve.Gradient;
import mote.model.project.ParticleLight;
import mote.spi.Rgba;

/** Imports the Lights module, whose light is a copy of a Light in this prefab or in another. */
final class UnityLights {
    private static final int POINT = 2;

    private UnityLights() {}

    static void apply(UnitySystem system, Fields module, UnityAssets assets) {
        Fields reference = module.part("light");
        Optional<Fields> found = system.source()
                .follow(reference)
                .or(() -> assets.find(reference)
                        .map(file -> assets.objects(file).objects.get(UnityObject.idIn(reference))))
                .map(UnityObject::fields);
        double ratio = Math.clamp(module.number("ratio", 0), 0, 1);
        if (found.isEmpty() && reference.has("guid")) {
            system.losses()
                    .dropped(
                            Impact.MINOR,
                            "Lights",
                            "the light " + UnityAssets.describe(reference) + " is not in the project");
        }
        // Without a light the module does nothing.
        if (found.isEmpty() || ratio == 0) {
            module.ignoreAll();
            return;
        }
        Fields light = found.get();
        Rgba color = UnityValues.color(light.part("m_Color")).linear();
        double size = module.flag("range", true)
                ? UnityValues.curve(system.initial(), "startSize", 1).mean().mean()
                : 1;
        double range = light.number("m_Range", 10)
                * UnityValues.curve(module, "rangeCurve", 1).mean().mean()
                * size;
        double intensity = light.number("m_Intensity", 1)
                * UnityValues.curve(module, "intensityCurve", 1).mean().mean();
        system.emitter()
                .set(
                        "light",
                        ProjectBuilder.create(
                                ParticleLight.class,
                                Map.of(
                                        "color", new Gradient.Rgb(color.r(), color.g(), color.b()),
                                        "usesParticleColor", module.flag("color", true),
                                        "intensity", tidy(Math.max(intensity, 0)),
                                        "range", tidy(Math.abs(range)),
                                        "ratio", tidy(ratio))));
        system.losses()
                .approximated(
                        light.integer("m_Type", POINT) == POINT ? Impact.SLIGHT : Impact.MINOR,
                        "Lights",
                        "they are point lights of the mean range and intensity, which fade with their particles");
        module.ignore("intensity|randomDistribution|maxLights");
    }
}
