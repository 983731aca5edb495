package mote.lowering.order;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.draw.Viewpoint;
import mote.generator.Constant;
import mote.lowering.study.Vectors;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.lowering.verdict.Ruling;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Library;
import mote.project.Project;
import mote.project.Render;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How one effect's emitters are stacked in Confetti, and what is left on the wrong side of a mesh. */
public final class DrawOrder {
    /** The share of an emitter on the wrong side of meshes from which it shows, and from which it spoils the effect. */
    private static final double NOTICEABLE = 0.03;

    private static final double GLARING = 0.15;

    /**
     * Of all that the effect covers. Less than this on the wrong side spoils nothing, whatever share of its emitter it
     * is.
     */
    private static final double SLIGHT = 0.005;

    /** How much it matters that one light lies under another, which shifts its hue but takes no brightness. */
    private static final double LIGHT_UNDER_LIGHT = 0.15;

    /** Metres from which a 2D project is looked at, so that lines of sight are nearly parallel. */
    private static final float FAR_AWAY = 1000;

    private final Project project;
    private final Vector3fc eye;
    private final List<Part> bottomUp = new ArrayList<>();
    private final Map<List<Part>, Part.Overlap> overlaps = new HashMap<>();

    /** The sprites that are to be written as meshes. */
    private final Set<Integer> cards = new HashSet<>();

    /** With no survey, the authored order stands. */
    public DrawOrder(Project project) {
        this.project = project;
        eye = project.plane() == null ? Vectors.of(Viewpoint.of(project).eye()) : new Vector3f(0, 0, FAR_AWAY);
    }

    /** The excerpt holds what the effect uses. It is played only if it may have a mesh. */
    public static DrawOrder of(Project project, Project excerpt, int effectId, Assets assets) {
        DrawOrder order = new DrawOrder(project);
        if (excerpt.assets().particleEmitterDescriptors().stream()
                .anyMatch(emitter -> mayBeMesh(excerpt, emitter.value()))) {
            order.stack(Survey.of(excerpt, effectId, assets, order.eye));
        }
        return order;
    }

    /** Whether an emitter's sprites must be meshes, so as to lie over one. */
    public boolean needsCards(int emitterId) {
        return cards.contains(emitterId);
    }

    /** Leaves an emitter under the meshes after all, as its cards would look worse. */
    public void withdrawCards(int emitterId) {
        cards.remove(emitterId);
    }

    /** For some of an emitter's particles, whose middle is at a place in the world. */
    public Layer layerOf(Asset<Emitter> emitter, Vector3fc place) {
        Vector3f seen = place.sub(eye, new Vector3f());
        return bottomUp.stream()
                .filter(part -> part.emitterId == emitter.id() && isPlacedByDepth(part))
                .min(Comparator.comparingDouble(part -> part.centre().distanceSquared(seen)))
                .map(this::layerByDepth)
                .orElseGet(() -> Layer.of(project, emitter.id(), emitter.value().shading()));
    }

    /** Enters what has become a card, and what the stacking leaves on the wrong side of a mesh. */
    public void report(Ledger ledger) {
        Map<Integer, Double> glaring = misplacedShares(
                mesh -> !mesh.isCrowd(),
                SLIGHT * bottomUp.stream().mapToDouble(Part::area).sum());
        misplacedShares(_ -> true, 0).forEach((id, share) -> {
            Ledger.Page page = ledger.of(Asset.find(project.assets().particleEmitterDescriptors(), id)
                    .orElseThrow());
            String cause =
                    ", as Confetti has no depth and draws meshes over all else; move them apart, or change their draw order";
            if (glaring.getOrDefault(id, 0.0) > GLARING) {
                page.rule(
                        Library.EMITTERS,
                        id,
                        "shading/drawOrder",
                        Ruling.visiblyWrong(Aspect.DRAW_ORDER, "much of it is on the wrong side of a mesh" + cause));
            } else if (share > NOTICEABLE) {
                page.approximate(
                        Library.EMITTERS,
                        id,
                        "shading/drawOrder",
                        Aspect.DRAW_ORDER,
                        "a little of it is on the wrong side of a mesh" + cause);
            }
            if (needsCards(id)) {
                page.approximate(
                        Library.EMITTERS,
                        id,
                        "renderConfiguration",
                        Aspect.DRAW_ORDER,
                        "so that meshes do not hide it, it becomes a mesh too, which faces the project's camera");
            }
        });
    }

    /** By emitter id, how much is on the wrong side of some of the meshes. Less than the least area counts as none. */
    private Map<Integer, Double> misplacedShares(Predicate<Part> meshes, double least) {
        double opaqueArea =
                bottomUp.stream().filter(Part::isOpaque).mapToDouble(Part::area).sum();
        Map<Integer, Double> shares = new TreeMap<>();
        for (Part part : bottomUp) {
            double area = misplaced(part, meshes);
            shares.merge(
                    part.emitterId,
                    (area < least ? 0 : area) / (part.isOpaque() ? opaqueArea : part.area()),
                    Double::sum);
        }
        return shares;
    }

    private void stack(List<Part> parts) {
        parts.stream()
                .filter(part -> !isPlacedByDepth(part))
                .sorted(Comparator.comparing(this::authoredLayer, Layer.BOTTOM_UP))
                .forEachOrdered(bottomUp::add);
        parts.stream()
                .filter(DrawOrder::isPlacedByDepth)
                .sorted(Comparator.comparingDouble(part -> -part.centre().length()))
                .forEachOrdered(part -> bottomUp.add(bestHeight(part), part));
        for (int height = 0; height < bottomUp.size(); height++) {
            Part sprite = bottomUp.get(height);
            if (!sprite.isMesh && sprite.emitter.renderConfiguration() instanceof Render.Billboard) {
                double gain = bottomUp.subList(0, height).stream()
                        .filter(this::isDrawnAsMesh)
                        .mapToDouble(mesh -> harm(sprite, mesh) - harm(mesh, sprite))
                        .sum();
                if (gain > NOTICEABLE * sprite.area()) {
                    cards.add(sprite.emitterId);
                }
            }
        }
    }

    /** The lowest at which an opaque mesh does least harm. Those that are there already are farther away. */
    private int bestHeight(Part mesh) {
        int best = 0;
        double least = 0;
        double cost = 0;
        for (int height = 0; height < bottomUp.size(); height++) {
            Part passed = bottomUp.get(height);
            // Overlaps too small to be measured are settled by distance.
            cost += harm(passed, mesh) - harm(mesh, passed) - (isPlacedByDepth(passed) ? 1e-4 * mesh.area() : 0);
            if (cost < least) {
                least = cost;
                best = height + 1;
            }
        }
        return best;
    }

    /**
     * The area of a part that is on the wrong side of meshes. Between two translucent ones, the hidden one counts it.
     */
    private double misplaced(Part part, Predicate<Part> meshes) {
        boolean hasPaths = !part.isMesh
                && (part.emitter.trailConfiguration() != null || part.emitter.ribbonConfiguration() != null);
        double area = 0;
        for (Part other : bottomUp) {
            if (other != part && isDrawnAsMesh(other) && meshes.test(other)) {
                boolean isOver = isDrawnAsMesh(part) && bottomUp.indexOf(part) > bottomUp.indexOf(other);
                double shown = isOver && other.isOpaque() && !part.isOpaque() ? harm(other, part) : 0;
                double hidden = part.isOpaque() && !other.isOpaque() ? 0 : harm(part, other);
                // A card's trail stays under every mesh, and is taken to be half of what shows.
                area += !isOver ? hidden : hasPaths ? (shown + hidden) / 2 : shown;
            }
        }
        return area;
    }

    /** The area that is wrong if one part is drawn under another. */
    private double harm(Part under, Part over) {
        boolean areLights =
                Stream.of(under, over).allMatch(part -> part.emitter.shading().blend() == Blend.ADDITIVE);
        return overlap(under, over).over() * (areLights ? LIGHT_UNDER_LIGHT : 1);
    }

    private Part.Overlap overlap(Part part, Part other) {
        Part.Overlap known = overlaps.get(List.of(other, part));
        return known != null
                ? known.reversed()
                : overlaps.computeIfAbsent(List.of(part, other), _ -> {
                    Part.Overlap depth = part.depthAgainst(other);
                    boolean isLater = Layer.BOTTOM_UP.compare(authoredLayer(part), authoredLayer(other)) > 0;
                    boolean isTested = (isLater ? other : part).isOpaque()
                            && (isLater ? part : other).emitter.shading().depthTest();
                    return isTested
                            ? depth
                            : isLater ? new Part.Overlap(depth.total(), 0) : new Part.Overlap(0, depth.total());
                });
    }

    private Layer layerByDepth(Part mesh) {
        int height = bottomUp.indexOf(mesh);
        Layer above = bottomUp.stream()
                .skip(height)
                .filter(part -> !isPlacedByDepth(part))
                .findFirst()
                .map(this::authoredLayer)
                .orElse(new Layer(0, Float.MAX_VALUE, 0, 0));
        return new Layer(mesh.emitterId, above.order(), above.index(), height - bottomUp.size());
    }

    private Layer authoredLayer(Part part) {
        return Layer.of(project, part.emitterId, part.emitter.shading());
    }

    private boolean isDrawnAsMesh(Part part) {
        return part.isMesh || needsCards(part.emitterId);
    }

    private static boolean isPlacedByDepth(Part part) {
        return part.isMesh && part.isOpaque();
    }

    /** A flat sprite is one if it spins. */
    private static boolean mayBeMesh(Project project, Emitter emitter) {
        Render render = emitter.renderConfiguration();
        return emitter.dialect() == Dialect.MOTE
                && (render instanceof Render.Mesh
                        || render instanceof Render.Parametric
                        || (Survey.isFlat(emitter)
                                && Asset.find(project.assets().particleSpawners(), emitter.particleSpawnerId())
                                        .filter(spawner -> !spawner.value()
                                                .angularVelocityAttributeGenerator()
                                                .equals(new Constant<>(Vec3.ZERO)))
                                        .isPresent()));
    }
}
