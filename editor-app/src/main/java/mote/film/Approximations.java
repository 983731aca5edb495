package mote.film;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mote.json.JsonWriter;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Project;
import mote.project.Shading;

/** What an effect does to its background that one colour and one alpha cannot do. */
final class Approximations {
    private Approximations() {}

    /** A sentence for each of the given emitters that is affected, in the project's order. */
    static List<String> of(Project project, Set<Integer> emitters, Finish finish) {
        List<String> found = new ArrayList<>();
        for (Asset<Emitter> emitter : project.assets().particleEmitterDescriptors()) {
            if (emitters.contains(emitter.id()) && emitter.value().dialect() == Dialect.MOTE) {
                of(emitter.value().shading(), finish)
                        .ifPresent(
                                words -> found.add("emitter " + JsonWriter.quote(emitter.nameOrId()) + ": " + words));
            }
        }
        return List.copyOf(found);
    }

    private static Optional<String> of(Shading shading, Finish finish) {
        if (shading.distortion() > 0) {
            return Optional.of("distortion is approximated: it bends the effect, but not the background");
        } else if (shading.blend() == Blend.MULTIPLY) {
            return Optional.of("multiply is approximated: it darkens the background, but does not tint it");
        } else if (shading.blend() == Blend.ADDITIVE && finish == Finish.Alpha.STRAIGHT) {
            return Optional.of("additive light is approximated in straight alpha: it hides some of the background");
        }
        return Optional.empty();
    }
}
