package mote.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mote.base.json.JsonWriter;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.Project;

/** What an effect does to its background that one colour and one alpha cannot do. */
final class BlendApproximations {
    private BlendApproximations() {}

    /** A sentence for each of the given emitters that is affected, in the project's order. */
    static List<String> of(Project project, Set<Integer> emitters, AlphaMode alphaMode) {
        List<String> found = new ArrayList<>();
        for (Asset<Emitter> emitter : project.assets().particleEmitterDescriptors()) {
            if (emitters.contains(emitter.id())) {
                emitter.value()
                        .rules()
                        .shading(emitter.value())
                        .flatMap(shading -> of(shading, alphaMode))
                        .ifPresent(
                                words -> found.add("emitter " + JsonWriter.quote(emitter.nameOrId()) + ": " + words));
            }
        }
        return List.copyOf(found);
    }

    private static Optional<String> of(DrawSettings shading, AlphaMode alphaMode) {
        if (shading.distortion() > 0) {
            return Optional.of("distortion is approximated: it bends the effect, but not the background");
        } else if (shading.blend() == BlendMode.MULTIPLY) {
            return Optional.of("multiply is approximated: it darkens the background, but does not tint it");
        } else if (shading.blend() == BlendMode.ADDITIVE && alphaMode.isStraight()) {
            return Optional.of("additive light is approximated in straight alpha: it hides some of the background");
        }
        return Optional.empty();
    }
}
