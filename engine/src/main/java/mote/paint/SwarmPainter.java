package mote.paint;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import mote.dialect.mote.Store;
import mote.draw.Computed;
import mote.draw.DrawList;
import mote.glsl.Recipe;
import mote.glsl.Script;
import mote.glsl.Snippet;
import mote.swarm.Swarm;

/** Hands over the emitters that shaders run, each with the code that dresses its particles. */
final class SwarmPainter {
    /** A swarm's recipe with {@code dressUp} added, and what it was made from. */
    private record Dressed(Wardrobe.Outfit outfit, Recipe recipe) {}

    private final Map<Swarm, Dressed> dressed = new HashMap<>();
    private final Recipe.Providers providers;

    SwarmPainter(Recipe.Providers providers) {
        this.providers = providers;
    }

    void add(Store store, Swarm swarm, Wardrobe.Outfit outfit, float time, Sitter sitter, Sight sight, DrawList list) {
        if (swarm.size() > 0 && store.playbacks().anyMatch(playback -> playback.visible)) {
            list.add(
                    outfit.instanced(),
                    new Computed(
                            swarm,
                            recipeOf(swarm, outfit).following(providers),
                            store.stances(sitter.back),
                            store.emitter().source().shading().stacking(),
                            time,
                            sitter.lag,
                            sight.pixelsHigh,
                            0));
        }
    }

    /** With nothing to show, for compiling its shaders. */
    Computed sample(Store store, Swarm swarm, Wardrobe.Outfit outfit) {
        return new Computed(
                swarm,
                recipeOf(swarm, outfit),
                FloatBuffer.allocate(0),
                store.emitter().source().shading().stacking(),
                0,
                0,
                1,
                0);
    }

    /** Outfits are made anew whenever the program is, and so whenever a recipe's values have changed. */
    @SuppressWarnings("ReferenceEquality")
    private Recipe recipeOf(Swarm swarm, Wardrobe.Outfit outfit) {
        Dressed known = dressed.get(swarm);
        if (known == null || known.outfit != outfit) {
            Script script = new Script(swarm.recipe());
            script.function("void dressUp()", glsl -> write(outfit, glsl));
            known = new Dressed(outfit, script.finish());
            dressed.put(swarm, known);
        }
        return known.recipe;
    }

    private static void write(Wardrobe.Outfit outfit, Snippet glsl) {
        outfit.coat().write(glsl);
        if (outfit.cut() instanceof Wardrobe.Card card) {
            card.flipbook().write(glsl);
        } else if (outfit.cut() instanceof Wardrobe.Solid solid) {
            if (solid.tail() != null) {
                glsl.let("tail", solid.tail()).code("dress.sweep.x = lookUp(tail, lived(), dress.variation);");
            }
            if (solid.head() != null) {
                glsl.let("head", solid.head()).code("dress.sweep.y = lookUp(head, lived(), dress.variation);");
            }
            glsl.let("aligns", solid.alignsToVelocity()).code("""
                if (aligns && p.velocity != vec3(0.0)) {
                    vec3 way = normalize(p.velocity);
                    vec4 turn = way.y < -0.999999 ? vec4(1.0, 0.0, 0.0, 0.0) : normalize(vec4(cross(UP, way), 1.0 + way.y));
                    p.rotation = product(turn, p.rotation);
                }
                """);
        }
    }
}
